import { effect } from "@preact/signals";
import { render } from "preact";
import wasmUrl from "#core?url";
import { reasonOf } from "../core/errors";
import { startCore } from "../core/start";
import { App } from "./App";
import { followLink } from "./links";
import { followServer } from "./live";
import { recoverFromTraps } from "./recovery";
import { announceCore } from "./start/core";
import { endFirstLook, fetchSmallCore } from "./start/first-look";
import { isSlowLink } from "./start/link";
import { keepOffline } from "./start/offline";
import { library, workspace } from "./workspace";
import "./styles/index.css";

// In a browser that is too old, index.html has put a message in its place.
const app = document.getElementById("app");
if (app) {
  start(app).catch((error: unknown) => {
    render(
      <p class="fatal" role="alert">
        Spritescope could not start: {reasonOf(error)}
      </p>,
      app,
    );
  });
}

async function start(root: HTMLElement): Promise<void> {
  const mount = () => render(<App />, root);
  const arriving = fetchCore();
  mount();
  await arriving;
  recoverFromTraps(() => render(null, root), mount);
  addEventListener("beforeunload", (event) => workspace.wouldLoseWork() && event.preventDefault());
  // A phone may discard a hidden tab without another event.
  document.addEventListener("visibilitychange", () => workspace.typing.commit());
  announceCore();
  effect(() => {
    if (library.isShowing || !workspace.opener.isBusy) endFirstLook();
  });
  effect(() => {
    // Without it, Compare only lacks the version from before a file was dropped again.
    if (library.selected) import("./compare/earlier").catch(() => undefined);
  });
  followLink();
  if (!followServer() && import.meta.env.PROD) keepOffline();
}

/** On a slow link the small core comes first, as side by side both would be late. */
async function fetchCore(): Promise<void> {
  const isLinked = new URLSearchParams(location.search).has("src");
  if (!isLinked && isSlowLink()) await fetchSmallCore();
  await startCore(new URL(wasmUrl, document.baseURI));
}
