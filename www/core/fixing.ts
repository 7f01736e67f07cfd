// Runs the core's fixing loop to its end.

import type { FixOutcome } from "#wasm";
import type { Project } from "./project";

/** Calls `fix` until the core has every file that it needs to prove its fixes. */
export async function fixed(project: Project, fix: () => FixOutcome): Promise<FixOutcome> {
  for (;;) {
    const outcome = fix();
    if (outcome.needs.length === 0) return outcome;
    await project.supply(outcome.needs);
  }
}
