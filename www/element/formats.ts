// The engine for every format and for zips. It is fetched only for a file that needs it.

import { readAddress } from "../core/address";
import { loadCellFont } from "../core/font";
import { Playback } from "../core/playback";
import { startCore } from "../core/start";
import type { Engine } from "./engine";

export async function start(): Promise<Engine> {
  await startCore(new URL("./element-formats.wasm", import.meta.url));
  return engine;
}

const engine: Engine = {
  Playback,
  async read(...parameters) {
    const reading = await readAddress(...parameters);
    if (reading.summary.isText) await loadCellFont(new URL("./cells.woff2", import.meta.url));
    return reading;
  },
};
