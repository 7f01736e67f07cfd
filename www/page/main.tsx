import { render } from "preact";
import { reasonOf } from "../core/errors";
import { startCore } from "../core/start";
import wasmUrl from "../wasm/page/core_bg.wasm?url";
import { App } from "./App";
import { followLink } from "./links";
import { followServer } from "./live";
import { recoverFromTraps } from "./recovery";
import { workspace } from "./workspace";
import "./styles/index.css";

const root = document.getElementById("app") ?? document.body;
const mount = () => render(<App />, root);
try {
  await startCore(new URL(wasmUrl, document.baseURI));
  recoverFromTraps(() => render(null, root), mount);
  addEventListener("beforeunload", (event) => workspace.wouldLoseWork() && event.preventDefault());
  // A phone may discard a hidden tab without another event.
  document.addEventListener("visibilitychange", () => workspace.typing.commit());
  mount();
  followLink();
  if (!followServer() && import.meta.env.PROD) keepOffline();
} catch (error) {
  render(
    <p class="fatal" role="alert">
      Spritescope could not start: {reasonOf(error)}
    </p>,
    root,
  );
}

/** Only secure sites have service workers, and a private window may refuse one. */
function keepOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
}
