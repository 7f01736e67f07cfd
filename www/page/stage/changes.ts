// Edits made on a stage, to its own files or to a character's.
//
// An edit names its item by an index into the last reading, and a script's run takes a while. So
// one that is asked for during a reading waits for it, and only then looks its item up.

import type { StageDrag, StageEdit } from "#wasm";
import { fileName } from "../../core/paths";
import { editor, library, viewport } from "../workspace";
import { inBackground } from "../workspace/traps";
import type { Item, OpenStage } from "./model";
import type { Selection } from "./settings";

export type Pair = [number, number];

interface Request {
  /** The stage's path or a character's. */
  path: string;
  edit: StageEdit;
}

/** The nudges that are waiting for a reading, added up. */
let waiting: { selection: Selection; steps: Pair } | undefined;

/** Makes an edit, and says whether it was made or will be tried shortly. */
function submit(stage: OpenStage, request: () => Request | undefined, gesture?: object): boolean {
  const { sprite } = stage;
  if (sprite.isReading) {
    inBackground(sprite.settled().then(() => void submit(stage, request, gesture)));
    return true;
  }
  const { path, edit } = request() ?? {};
  const isMade = path !== undefined && !!edit && make(stage, { path, edit }, gesture);
  // A drag shows until the new reading does, and without one must be taken back.
  if (!isMade && library.selected === sprite) viewport.control((it) => it.viewStage(stage.view));
  return isMade;
}

function make(stage: OpenStage, { path, edit }: Request, gesture?: object): boolean {
  const { sprite } = stage;
  const subject = library.at(path);
  const obstacle = sprite.breakage
    ? "Fix the text first, in Problems or Source."
    : !subject && `${fileName(path)} is one of the game's own files, so it is not changed.`;
  sprite.setRemark(obstacle || "");
  if (obstacle || !subject) return false;
  const target = { sprite: subject, animation: undefined, frame: 0 };
  const outcome = editor.edit(target, { stage: edit }, { gesture });
  if (subject !== sprite) {
    sprite.setRemark(subject.remark);
    subject.setRemark("");
  }
  if (outcome && ("order" in edit || "add" in edit)) {
    const select = () => {
      const item = stage.items[outcome.item ?? -1];
      if (item) stage.settings.set({ selection: { key: item.key, isFromList: true } });
    };
    inBackground(sprite.settled().then(select));
  }
  if (outcome && "remove" in edit) stage.settings.set({ selection: undefined });
  return !!outcome;
}

/** Edits the stage as a whole. */
export function changeStage(stage: OpenStage, edit: StageEdit): boolean {
  return submit(stage, () => ({ path: stage.sprite.path, edit }));
}

/** Edits an item, or with `path` the character that stands in it. */
export function changeItem(
  stage: OpenStage,
  { key }: Item,
  editOf: (item: Item) => StageEdit,
  path = stage.sprite.path,
): boolean {
  return submit(stage, () => {
    const item = stage.itemOf({ key });
    return item && { path, edit: editOf(item) };
  });
}

/** Shows something moved by so many CSS pixels, and gives the edit that would leave it there. */
export function previewDrag(stage: OpenStage, selection: Selection, [x, y]: Pair) {
  const grip = stage.gripOf(selection);
  let drag: StageDrag | undefined;
  if (grip && library.selected === stage.sprite) {
    viewport.control((player) => (drag = player.dragStage(grip, x, y)));
  }
  return drag;
}

/** Writes where a drag has left something. */
export function endDrag(stage: OpenStage, selection: Selection, way: Pair): void {
  submit(stage, () => {
    const drag = previewDrag(stage, selection, way);
    return drag?.by.some((it) => it !== 0) ? drag : undefined;
  });
}

/** Moves the selection right and down, in the units of its file. */
export function nudge(stage: OpenStage, [right, down]: Pair): void {
  const { selection } = stage.settings;
  if (!selection) return;
  if (waiting?.selection === selection) {
    waiting.steps = [waiting.steps[0] + right, waiting.steps[1] + down];
    return;
  }
  const own = (waiting = { selection, steps: [right, down] });
  const request = () => {
    if (waiting === own) waiting = undefined;
    const grip = stage.gripOf(selection);
    let step: StageDrag | undefined;
    if (grip && library.selected === stage.sprite) {
      viewport.control((player) => (step = player.stepStage(grip, own.steps[0], own.steps[1])));
    }
    return step;
  };
  submit(stage, request, editor.run(`nudge ${selection.key} ${!!selection.isCamera}`));
}

/** The line that decides an item's position, if no edit can change that. */
export function fixedAt(stage: OpenStage, selection: Selection | undefined) {
  const item = stage.itemOf(selection);
  const isFixed = item && !item.isMovable && !stage.characterOf(item) && !selection?.isCamera;
  return (isFixed && item.place) || undefined;
}
