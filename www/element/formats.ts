// The engine for every format and for zips. It is fetched only for a file that needs it.

import { readAddress } from "../core/address";
import { loadCellFont } from "../core/font";
import { Playback } from "../core/playback";
import { notInstalled, startCore } from "../core/start";
import type { Engine } from "./engine";

/** What only a stage's file or script has. */
const STAGE = /"(defaultZoom|cameraZoom|props)"|<stage[\s/>]|addLuaSprite/;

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
  async asStage(request, { summary, project, path }, scope) {
    const file = summary.format === "unknown" ? await project.store.find(path) : undefined;
    if (!file || !STAGE.test(await (await file.blob()).slice(0, 1 << 20).text())) return undefined;
    const { loadStage } = await import("./stages").catch((error: unknown) => {
      throw notInstalled("element-stages.js", error);
    });
    return loadStage(request, scope);
  },
};
