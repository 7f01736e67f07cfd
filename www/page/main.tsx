import init from "#wasm";
import { render } from "preact";
import { reasonOf } from "../core/errors";
import wasmUrl from "../wasm/full/core_bg.wasm?url";
import { App } from "./App";
import { followLink } from "./links";
import { followServer } from "./live";
import "./styles/index.css";

const root = document.getElementById("app") ?? document.body;
try {
  await init({ module_or_path: wasmUrl });
  render(<App />, root);
  followLink();
  followServer();
} catch (error) {
  render(
    <p class="fatal" role="alert">
      Spritescope could not start: {reasonOf(error)}
    </p>,
    root,
  );
}
