// Registers <sprite-scope>. On a server, importing this does nothing.

import { SpriteScopeElement } from "./element";
import { oldBrowserElement } from "./old-browser";

export type { SpriteError, SpriteErrorCode } from "../core/errors";
export { SpriteScopeElement };

declare global {
  interface HTMLElementTagNameMap {
    "sprite-scope": SpriteScopeElement;
  }
}

if (globalThis.customElements && !customElements.get("sprite-scope")) {
  // Safari gained these style sheets in the same release as WebAssembly SIMD.
  const isUsable = "adoptedStyleSheets" in document;
  customElements.define("sprite-scope", isUsable ? SpriteScopeElement : oldBrowserElement());
}
