// The engine for Funkin' stages. It is the whole core, and is fetched only for a stage.

import type { Aim, Settings } from "#wasm";
import { readAddress } from "../core/address";
import { readCast, ROLES } from "../core/cast";
import type { SpriteError } from "../core/errors";
import { Playback, type PlaybackListener } from "../core/playback";
import type { Reading } from "../core/reading";
import type { Scope } from "../core/scope";
import { startCore } from "../core/start";
import { type Address, WebStore } from "../core/web";
import type { Loaded, LoadRequest } from "./loader";

export async function loadStage(request: LoadRequest, scope: Scope): Promise<Loaded> {
  const { body, base } = request;
  const read = async (address: Address) =>
    readAddress(await WebStore.open(address, scope), { of: "animation" }, {}, scope);
  const readCharacter = async (role: (typeof ROLES)[number], address: string) =>
    // A bare fragment is a file in the same zip.
    [
      role,
      await read({
        url: new URL(address, address.startsWith("#") ? body.url : base),
        assets: body.assets,
      }),
    ] as const;
  await startCore(new URL("./spritescope.wasm", import.meta.url));
  const named = ROLES.flatMap((role, at) => {
    const address = request.cast[at];
    return address ? [readCharacter(role, address)] : [];
  });
  const [stage, ...given] = await Promise.all([read(body), ...named]);
  const characters = await readCast(stage, given, scope);
  const lack = lackOf([stage, ...given.map(([, character]) => character)]);

  class StagePlayback extends Playback {
    constructor(canvas: HTMLCanvasElement, cast: Loaded["cast"], listener: PlaybackListener) {
      super(canvas, cast, { ...listener, ready: (fault) => listener.ready(fault ?? lack) });
      for (const { role, handle } of characters) this.player.cast(role, handle);
    }

    override set(
      name: string | undefined,
      settings: Settings & { camera?: string },
      view?: string,
    ): void {
      this.player.viewStage({ camera: aimOf(settings.camera) });
      super.set(name, settings, view);
    }
  }
  return { engine: { Playback: StagePlayback }, cast: [stage] };
}

/** The first image that is missing. The rest of the stage is shown without it. */
function lackOf(readings: Reading[]): SpriteError | undefined {
  const reading = readings.find(({ summary }) => summary.missing.length > 0);
  return reading?.imageFault(reading.summary.missing[0] ?? "");
}

function aimOf(text = ""): Aim {
  const [x = NaN, y = NaN] = text.split(",").map(parseFloat);
  return Number.isFinite(x + y) ? [x, y] : (ROLES.find((role) => role === text) ?? "opponent");
}
