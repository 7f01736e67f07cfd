// Registers <sprite-scope>. On a server, importing this does nothing.

import { SpriteScopeElement } from "./element";

export type { SpriteError, SpriteErrorCode } from "../core/errors";
export { SpriteScopeElement };

declare global {
  interface HTMLElementTagNameMap {
    "sprite-scope": SpriteScopeElement;
  }
}

if (globalThis.customElements && !customElements.get("sprite-scope")) {
  customElements.define("sprite-scope", SpriteScopeElement);
}
