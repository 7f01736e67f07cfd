// "Show on a stage".

import { batch } from "@preact/signals";
import { folderOf } from "../../core/paths";
import { filesIn, SAMPLES } from "../samples";
import { library, type OpenSprite, roots, workspace } from "../workspace";
import { stageOf } from "./model";
import { ROLES } from "./roles";

/** Puts a character on the stage that its songs use, another of its mod, or the stand-in. */
export async function showOnStage(character: OpenSprite): Promise<void> {
  workspace.typing.commit();
  const { path, summary, settings } = character;
  const booking = roots.catalogue.bookingOf(path, summary.slot === "player");
  const place = booking.stage ?? (await sampleStageOf(path));
  const owner = place === undefined ? character : await library.open(place);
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

/** Opens the sample stage for the sample character, whose own folder has none. */
async function sampleStageOf(character: string): Promise<string | undefined> {
  const path = SAMPLES.find(({ singer }) => singer === character)?.path;
  if (path !== undefined && !library.entries.has(path)) {
    const root = folderOf(path);
    await workspace.opener.deliver([{ root, loose: false, files: filesIn(root) }], { stays: true });
  }
  return path;
}
