// Makes edits to the sprite on stage, and shows their results.

import type { Blank, Edit, Edited, FormatEdit, Subject, Typed } from "#wasm";
import { computed, signal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { placeBeside } from "../handles";
import { capitalised } from "../words";
import { commit, create, steps, travel } from "./drafts";
import { showsSamples, tab } from "./layout";
import {
  current,
  type Item,
  items,
  optionsOf,
  project,
  publish,
  readItem,
  selectedPath,
} from "./library";
import { facing } from "./look";
import { animationIndex, control, frameIndex, goToFrame, selectAnimation, zoom } from "./playing";
import { isOutdated, refresh } from "./refreshing";
import { noteTrap } from "./traps";

/** Milliseconds of rest that end a run of typing or nudging, and so a step of the history. */
const PAUSE = 700;
/** A reading that takes longer than this many milliseconds waits for a rest in the typing. */
const SLOW_READ = 80;
const FIX_ROUNDS = 20;

/** Why the last edit was refused, or what it left out. */
export const remark = signal("");

/** The values for the controls of the sprite's format, or why it has none. */
export const form = computed(() => {
  const item = current.value;
  if (!item) return "";
  if (isOutdated(item)) return "the text must be mended first, in Problems or Source";
  // Only a text sprite's form depends on the frame, and others are slow to make so often.
  const frame = item.summary.isText ? frameIndex.value : 0;
  return project().files.form({ ...subject(), animation: animationIndex.value, frame });
});

export interface How {
  /** Edits with the same gesture are undone together. */
  gesture?: unknown;
  /** Moves the camera so that the art stays still, and the guides move over it. */
  holdsArt?: boolean;
}

/** Makes an edit, and gives what came of it, or nothing if it was refused. */
export function edit(request: FormatEdit, { gesture, holdsArt }: How = {}): Edited | undefined {
  const outcome = attempt({ format: request }, gesture);
  if (!outcome) return undefined;
  const [x, y] = outcome.moved;
  const scale = holdsArt ? -zoom.peek() : 0;
  // Even a pan of nothing stops the camera from following the art, which would hide the move.
  if (x !== 0 || y !== 0) control((player) => player.pan(x * scale, y * scale));
  void refresh(outcome.path, false).then(() => {
    const names = current.peek()?.summary.animations.map(({ name }) => name) ?? [];
    if (outcome.animation !== null) selectAnimation(Math.max(0, names.indexOf(outcome.animation)));
    if (outcome.frame !== null) goToFrame(outcome.frame);
  });
  return outcome;
}

/** The frames that a prefix would give the character on stage. The caller frees the handle. */
export function matchesOf(prefix: string): Item {
  const handle = project().files.matches(subject(), prefix);
  return { path: "", handle, summary: handle.summary() };
}

let readTime = 0;
let reading: ReturnType<typeof setTimeout> | undefined;

/** Applies typing to a file, and says whether it was taken. */
export function type(path: string, changes: Typed[]): boolean {
  if (!attempt({ type: { path, changes } }, run("typing"))) return false;
  const read = async () => {
    const start = performance.now();
    await refresh(path, true);
    readTime = performance.now() - start;
  };
  clearTimeout(reading);
  if (readTime < SLOW_READ) void read();
  else reading = setTimeout(() => void read(), Math.min(PAUSE, readTime));
  return true;
}

/** Makes the fix of the problem with this index. */
export function fix(index: number): void {
  const outcome = attempt({ fix: index });
  if (outcome) void refresh(outcome.path, false);
}

/** Makes every certain fix. One can bring the next to light, so it goes in rounds. */
export async function fixAll(): Promise<void> {
  const [gesture, path] = [{}, selectedPath.peek()];
  for (let round = 0; round < FIX_ROUNDS && selectedPath.peek() === path; round++) {
    const outcome = attempt({ fixAll: {} }, gesture);
    if (!outcome) return;
    await refresh(outcome.path, false);
    if (!current.peek()?.summary.diagnostics.some((problem) => problem.fix)) return;
  }
}

/** Undoes or redoes, on the sprite that the step belongs to. */
export function step(way: "undo" | "redo"): void {
  const next = steps.peek()[way === "undo" ? 0 : 1] ?? "";
  const owners = [current.peek(), ...items.peek()];
  const owner = owners.find((item) => item?.summary.texts.includes(next));
  const path = travel(way);
  if (path === undefined) return;
  remark.value = "";
  if (owner) selectedPath.value = owner.path;
  void refresh(path, !!owner && isOutdated(owner));
}

/** Starts a sprite at `path`, to be saved beside `sibling`. Throws the reason if it cannot. */
export async function start(path: string, blank: Blank, sibling?: string): Promise<void> {
  if (await project().store.find(path)) throw new Error(`${fileName(path)} is already open`);
  create(path, new TextEncoder().encode(project().files.start(path, blank)));
  placeBeside(path, fileName(path), sibling);
  publish([await readItem(path)]);
  [selectedPath.value, tab.value, showsSamples.value] = [path, "Edit", false];
  await refresh(path, false);
}

let lastRun = { kind: "", at: 0 };

/** A gesture that stays the same while edits of one kind follow each other closely. */
export function run(kind: string): object {
  const now = performance.now();
  if (kind !== lastRun.kind || now - lastRun.at > PAUSE) lastRun = { kind, at: now };
  lastRun.at = now;
  return lastRun;
}

function subject(): Subject {
  const path = selectedPath.peek() ?? "";
  const place = { animation: animationIndex.peek(), frame: frameIndex.peek() };
  return { path, options: optionsOf(path), facing: facing.peek(), ...place };
}

function attempt(request: Edit, gesture?: unknown): Edited | undefined {
  try {
    const [bytes, outcome] = project().files.edited(subject(), request);
    remark.value = outcome.note ? `${capitalised(outcome.note)}.` : "";
    commit(outcome.path, bytes, gesture);
    return outcome;
  } catch (error) {
    if (!noteTrap(error)) remark.value = `${capitalised(reasonOf(error))}.`;
    return undefined;
  }
}
