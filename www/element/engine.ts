// What the element needs of a WebAssembly build.

import type { Extent, Options } from "#wasm";
import type { Playback } from "../core/playback";
import type { Reading } from "../core/reading";
import type { Scope } from "../core/scope";
import type { WebStore } from "../core/web";
import type { Loaded, LoadRequest } from "./loader";

/**
 * There are two, each bundled with its own copy of all that calls into WebAssembly. What one
 * has read, only it can play.
 */
export interface Engine {
  read(store: WebStore, extent: Extent, options: Options, scope: Scope): Promise<Reading>;
  Playback: typeof Playback;
  /** Loads a request again if what was read of it is a stage, which takes the whole core. */
  asStage?(request: LoadRequest, reading: Reading, scope: Scope): Promise<Loaded | undefined>;
}
