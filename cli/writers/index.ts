// The commands that write images.

import type { Command } from "../command";
import { character } from "./character";
import { convert } from "./convert";
import { exportCommand } from "./export";
import { framesCommand } from "./frames";
import { pack } from "./pack";
import "./v8-flags";

export const writers: Record<string, Command> = {
  export: exportCommand,
  convert,
  pack,
  frames: framesCommand,
  character,
};
