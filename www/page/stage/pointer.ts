// Taps and drags on a stage's canvas.

import type { Grip, Player } from "#wasm";
import { startDrag } from "../edit/drag";
import { viewport } from "../workspace";
import { endDrag, fixedAt, type Pair, previewDrag } from "./changes";
import type { OpenStage } from "./model";
import type { Selection } from "./settings";

type Point = { x: number; y: number };

function selectionOf(stage: OpenStage, grip: Grip): Selection | undefined {
  const [role] = Object.values(grip) as unknown[];
  const item = stage.items.find((it) => ("item" in grip ? it.index : it.standing) === role);
  // Of the stand-in, only the characters are the user's.
  if (!item || (stage.isStandIn && !stage.characterOf(item))) return undefined;
  return { key: item.key, isCamera: "camera" in grip };
}

/** What lies under a point, front to back. */
function under(stage: OpenStage, player: Player, { x, y }: Point): Selection[] {
  return player.stageHits(x, y).flatMap((grip) => selectionOf(stage, grip) ?? []);
}

export function selectAt(stage: OpenStage, player: Player, point: Point): void {
  stage.select(under(stage, player, point)[0]);
}

/** Has a press move what is under it. With nothing there that can move, it moves the view. */
export function pressToEdit(stage: OpenStage, player: Player, down: PointerEvent): void {
  const point = { x: down.offsetX, y: down.offsetY };
  const hits = under(stage, player, point);
  const { selection } = stage.settings;
  const isListed = (it: Selection) => selection?.isFromList && it.key === selection.key;
  const listed = hits[0]?.isCamera ? undefined : hits.find(isListed);
  const taken = listed ? { ...listed, isFromList: true } : hits[0];
  if (!taken || down.button !== 0 || !down.isPrimary) return;
  if (fixedAt(stage, taken)) return stage.select(taken);
  let way: Pair | undefined;
  const begin = () => {
    stage.select(taken);
    return ([right, lower]: Pair) => {
      way = [right * viewport.state.zoom, lower * viewport.state.zoom];
      previewDrag(stage, taken, way);
    };
  };
  startDrag(down, begin, () => (way ? endDrag(stage, taken, way) : stage.select(hits[0])));
}
