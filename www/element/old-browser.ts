// Stands in for <sprite-scope> in a browser that cannot even construct it.

import { tooOld } from "../core/start";

export const oldBrowserElement = () =>
  class extends HTMLElement {
    readonly error = tooOld();

    connectedCallback(): void {
      const { error } = this;
      if (this.shadowRoot) return;
      this.attachShadow({ mode: "open" }).append(error.message);
      setTimeout(() =>
        this.dispatchEvent(new ErrorEvent("error", { error, message: error.message })),
      );
    }
  };
