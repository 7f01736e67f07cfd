// The worker's part of making a SuperTux or a WeiNGINE sprite.

import {
  creatureXml,
  findRenders,
  footing,
  stripSprite,
  surveyStrip,
  weingineActions,
} from "#wasm";
import type { CellGrid, CreaturePlan, Footing, Renders, StripPlan } from "#wasm";
import { fileName } from "../../core/paths";
import type { TaskContext } from "../jobs/messages";

export type MeasuredRenders = Renders & Footing;

/** Sets of frames beyond this many are unlikely to be one creature's. */
const MOST_SETS = 60;

async function bytesOf(path: string, { project }: TaskContext) {
  const file = await project.store.find(path);
  if (!file) throw new Error(`${fileName(path)} has been closed`);
  return new Uint8Array(await (await file.blob()).arrayBuffer());
}

export async function surveyStripTask(
  { path, grid }: { path: string; grid?: CellGrid },
  context: TaskContext,
) {
  return surveyStrip(await bytesOf(path, context), grid);
}

export async function stripTask(
  { path, plan }: { path: string; plan: StripPlan },
  context: TaskContext,
) {
  return stripSprite(await bytesOf(path, context), plan).map(([path, bytes]) => ({ path, bytes }));
}

export async function rendersTask(
  { images, root }: { images: string[]; root: string },
  context: TaskContext,
) {
  const sets: MeasuredRenders[] = [];
  for (const set of findRenders(images, root).slice(0, MOST_SETS)) {
    const files = await Promise.all(set.facings.map(([, path]) => bytesOf(path, context)));
    sets.push({
      ...set,
      ...footing(
        Uint8Array.from(set.facings, ([digit]) => digit),
        files,
      ),
    });
  }
  return { sets, actionNames: weingineActions() };
}

export function creatureTask(plans: CreaturePlan[]) {
  const file = (plan: CreaturePlan) => ({
    path: `${plan.name}.xml`,
    bytes: new TextEncoder().encode(creatureXml(plan)),
  });
  return Promise.resolve(plans.map(file));
}
