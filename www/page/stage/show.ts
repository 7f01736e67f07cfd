// "Show on a stage".

import { batch } from "@preact/signals";
import { type OpenSprite, roots, library, workspace } from "../workspace";
import { stageOf } from "./model";
import { ROLES } from "./roles";

/** Puts a character on the stage that its songs use, another of its mod, or the stand-in. */
export async function showOnStage(character: OpenSprite): Promise<void> {
  workspace.typing.commit();
  const { path, summary, settings } = character;
  const booking = roots.catalogue.bookingOf(path, summary.slot === "player");
  const owner = booking.stage === null ? character : await library.open(booking.stage);
  if (!owner || library.selected !== character) return;
  const stage = stageOf(owner);
  batch(() => {
    for (const role of ROLES) {
      if (booking.cast[role] !== null) stage.pick(role, booking.cast[role]);
      else if (stage.pathOf(role) === path) stage.pick(role, "");
    }
    stage.settings.set({ camera: booking.role, bpm: settings.bpm });
    settings.set({ showsStandIn: owner === character });
  });
  await workspace.select(owner.path);
}
