// Loads what an element asks for, on the smallest engine that can read it.

import type { Extent, Options } from "#wasm";
import { readDirectly } from "../core/direct";
import { Playback } from "../core/playback";
import type { Reading } from "../core/reading";
import { Scope, Shared } from "../core/scope";
import { notInstalled, startCore } from "../core/start";
import { type Address, WebStore } from "../core/web";
import type { Engine } from "./engine";

/** Everything that decides which files are read, and how. */
export interface LoadRequest {
  body: Address;
  layers: Address[];
  /** The addresses of a stage's three characters, which may be empty, and what they start from. */
  cast: string[];
  base: string;
  options: Options;
}

export interface Loaded {
  engine: Pick<Engine, "Playback">;
  cast: [Reading, ...Reading[]];
}

const atlases: Engine = { read: readDirectly, Playback };
const readings = new Shared<Reading>();
/** Once one sprite needs every format, later ones use that engine too, and share its images. */
let needsFormats = false;
/** Once an engine has started there is no wait to fill. */
let hasStarted = false;

/** Counts the downloads that have failed. A reading from before one is not shared again. */
let failures = 0;

/** Has later requests ask the server again, whatever other elements still hold. */
export function readAfresh(): void {
  failures++;
}

/** Reads a request's sprites, which are kept until `scope` closes. */
export function load(request: LoadRequest, extent: Extent, scope: Scope): Promise<Loaded> {
  const loading = readAll(request, extent, scope);
  if (hasStarted || request.layers.length > 0) return loading;
  const guess = new Scope();
  scope.defer(() => guess.close());
  WebStore.anticipate(request.body, guess);
  // By the next task, the player has taken the sheet if it wants it.
  return loading.finally(() => setTimeout(() => guess.close()));
}

async function readAll(request: LoadRequest, extent: Extent, scope: Scope): Promise<Loaded> {
  const { body, layers, options } = request;
  needsFormats ||=
    layers.length > 0 ||
    !!options.grid ||
    /\.(sprite|json|zip|spr|atlas)$/i.test(body.url.pathname);
  // The definitions download while the engine does.
  const stores = [body, ...layers].map((address) => WebStore.open(address, scope));
  // The other elements that appear with this one have their say first.
  await Promise.resolve();
  const first = needsFormats ? startFormats() : startAtlases();
  await Promise.all([first.then(() => (hasStarted = true)), ...stores]);

  const read = (engine: Engine, address: Address, options: Options, scope: Scope) =>
    readings.take(
      JSON.stringify([engine === atlases, failures, address, options]),
      scope,
      async (own) => engine.read(await WebStore.open(address, own), extent, options, own),
    );
  if ((await first) === atlases) {
    const trial = new Scope();
    scope.defer(() => trial.close());
    const reading = await read(atlases, body, options, trial);
    // A file with a fault may be a sound one of a format that this engine lacks.
    if (reading.isPlayable && !reading.damage()) return { engine: atlases, cast: [reading] };
    trial.close();
    needsFormats = true;
  }
  const engine = await startFormats();
  const worn = layers.map((layer) => read(engine, layer, {}, scope));
  const cast = await Promise.all([read(engine, body, options, scope), ...worn]);
  return (await engine.asStage?.(request, cast[0], scope)) ?? { engine, cast };
}

async function startAtlases(): Promise<Engine> {
  await startCore(new URL("./element.wasm", import.meta.url));
  return atlases;
}

async function startFormats(): Promise<Engine> {
  const { start } = await import("./formats").catch((error: unknown) => {
    throw notInstalled("element-formats.js", error);
  });
  return start();
}
