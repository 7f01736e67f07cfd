// The options of `export` that are for a Funkin' stage: its camera and its characters.

import type { Aim, Role, SpriteHandle } from "#wasm";
import { ROLES } from "../../www/core/cast";
import type { Part } from "../../www/export/run";
import { UsageError } from "../command";
import { Search } from "../search";

export const STAGE_FLAGS = {
  camera: { type: "string" },
  opponent: { type: "string" },
  player: { type: "string" },
  girlfriend: { type: "string" },
} as const;

export const STAGE_HELP = `A Funkin' stage is written as the game's 1280×720 view. Name its JSON or XML.

  --camera AIM         opponent (the default), player, girlfriend, or a target as X,Y
  --opponent FILE      The character to put in that place; only those named are drawn
  --player FILE
  --girlfriend FILE`;

export type StageValues = Partial<Record<Role | "camera", string>>;

const POINT = /^\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*,\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*$/;

/** Joins `--camera` to a point, which would be taken for an option if it starts with a minus. */
export function withCameraJoined(args: string[]): string[] {
  const isPoint = (at: number) => args[at - 1] === "--camera" && POINT.test(args[at] ?? "");
  return args.flatMap((arg, at) => (isPoint(at + 1) ? [] : isPoint(at) ? `--camera=${arg}` : arg));
}

export function camera(value: string | undefined): Aim | undefined {
  const [, x, y] = POINT.exec(value ?? "") ?? [];
  const aim: Aim | undefined = x ? [Number(x), Number(y)] : ROLES.find((role) => role === value);
  if (aim || value === undefined) return aim;
  throw new UsageError(
    `--camera is "${value}", but must be ${ROLES.join(", ")} or a point such as 640,360`,
  );
}

/** The characters that were named. */
export class Cast {
  private constructor(
    private readonly found: Map<Role, Search>,
    /** The first option given that is only for a stage. */
    private readonly option: string | undefined,
  ) {}

  static async of(values: StageValues, assets: string[] | undefined): Promise<Cast> {
    const found = new Map<Role, Search>();
    for (const role of ROLES) {
      const path = values[role];
      if (path === undefined) continue;
      const search = await Search.of([path], assets);
      if (
        search.failures === 0 &&
        !(search.candidates.length === 1 && search.candidates[0]?.named)
      ) {
        throw new UsageError(`--${role} is "${path}", but must be one character's file`);
      }
      found.set(role, search);
    }
    const option = (["camera", ...ROLES] as const).find((name) => values[name] !== undefined);
    return new Cast(found, option);
  }

  get searches(): Search[] {
    return [...this.found.values()];
  }

  /** Each character, read for its place on a stage. The caller frees them. */
  async *on(stage: SpriteHandle): AsyncGenerator<Part> {
    if (this.option && !stage.isStage()) {
      throw new Error(`it is not a stage, so --${this.option} cannot be used with it`);
    }
    for (const [role, { candidates }] of this.found) {
      for (const { project, path } of candidates) {
        const options = stage.castOptions(role, path);
        const handle = await project.open(path, { of: "everything" }, options);
        yield { project, handle, role };
        if (handle.isStage() || handle.summary().format === "unknown") {
          throw new Error(`--${role} is "${path}", which is not a character`);
        }
      }
    }
  }
}
