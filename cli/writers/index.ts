// The commands that write images.

import type { Command } from "../command";

export const writers: Record<string, Command> = {};
