// One sprite being drawn: its cursor, its selection and the stroke under way.

import type { DragonflyEdit, DragonflyForm, Stroke, StrokePreview } from "#wasm";
import { computed } from "@preact/signals";
import { editor, library, type OpenSprite, viewport } from "../workspace";
import { subjectOf } from "../workspace/editor";
import { observable } from "../workspace/observable";
import { type Block, type Cell, contains, inside, moved, ordered } from "./cells";
import { hand } from "./tools";

/** A stroke that has begun. The file changes only when it is finished. */
interface Gesture {
  /** The cells that the pointer or the cursor went through. */
  path: [Cell, ...Cell[]];
  /** Whether it moves the selection. */
  lifts: boolean;
  /** What to go back to if it is cancelled. */
  before: { cursor: Cell; selection: Block | undefined };
}

const drawings = new WeakMap<OpenSprite, Drawing>();

export function drawingOf(sprite: OpenSprite): Drawing {
  const drawing = drawings.get(sprite) ?? new Drawing();
  drawings.set(sprite, drawing);
  return drawing;
}

/** Stops on the frame that shows, so that it is the one edited. */
export function pause(): void {
  if (viewport.state.playing) viewport.goToFrame(viewport.state.frame);
}

export function change(dragonfly: DragonflyEdit, gesture?: object) {
  pause();
  return editor.edit(editor.target, { dragonfly }, { gesture });
}

function form(): DragonflyForm | undefined {
  return typeof editor.form === "object" && editor.form.kind === "dragonfly"
    ? editor.form
    : undefined;
}

function size(): [number, number] {
  return form()?.size ?? [1, 1];
}

export class Drawing {
  readonly #state = observable({
    cursor: [0, 0] as Cell,
    selection: undefined as Block | undefined,
    gesture: undefined as Gesture | undefined,
    wantsKeys: false,
  });
  readonly #preview = computed((): StrokePreview | undefined => {
    const stroke = this.#stroke();
    const target = stroke && editor.target;
    return target && library.project.files.previewStroke(subjectOf(target), stroke);
  });
  /** The column that Enter goes back to. */
  #margin = 0;

  /** For typing, it may be just past the last column. */
  get cursor(): Cell {
    const [width, height] = size();
    return inside(this.#state.cursor, [hand.tool === "type" ? width + 1 : width, height]);
  }

  /** Where it shows, which during a move is where it would land. */
  get selection(): Block | undefined {
    const { selection } = this.#state;
    const at = (cell: Cell) => inside(moved(cell, this.preview?.moved ?? [0, 0]), size());
    return selection && { from: at(selection.from), to: at(selection.to) };
  }

  get preview(): StrokePreview | undefined {
    return this.#preview.value;
  }

  get isStroking(): boolean {
    return this.#state.gesture !== undefined;
  }

  /** Whether the keys should go to it as soon as it shows. */
  get wantsKeys(): boolean {
    return this.#state.wantsKeys;
  }

  set wantsKeys(wantsKeys: boolean) {
    this.#state.set({ wantsKeys });
  }

  /** Moves the cursor, and with it any stroke. `selects` stretches the selection to it. */
  goTo(cell: Cell, selects = false): void {
    if (this.isStroking) return this.extend(inside(cell, size()));
    const from = this.#state.selection?.from ?? this.cursor;
    this.#state.set({ cursor: cell, selection: selects ? { from, to: cell } : undefined });
    this.#state.set({ cursor: this.cursor });
    this.#margin = this.cursor[1];
  }

  select(selection: Block | undefined): void {
    this.#state.set({ selection, gesture: undefined, ...(selection && { cursor: selection.to }) });
  }

  selectAll(): void {
    this.select({ from: [0, 0], to: inside([Infinity, Infinity], size()) });
  }

  begin(cell: Cell): void {
    pause();
    const before = { cursor: this.cursor, selection: this.selection };
    const isSelecting = hand.tool === "select";
    const lifts = isSelecting && !!before.selection && contains(before.selection, cell);
    const own = isSelecting ? { from: cell, to: cell } : undefined;
    const gesture: Gesture = { path: [cell], lifts, before };
    this.#state.set({ gesture, cursor: cell, selection: lifts ? before.selection : own });
  }

  extend(cell: Cell): void {
    const { gesture } = this.#state;
    if (!gesture || String(cell) === String(gesture.path.at(-1))) return;
    const selects = !gesture.lifts && (hand.tool === "select" || hand.tool === "type");
    this.#state.set({
      gesture: { ...gesture, path: [...gesture.path, cell] },
      cursor: inside(cell, size()),
      ...(selects && { selection: { from: gesture.path[0], to: cell } }),
    });
  }

  /** Makes the stroke, as one step of the history. */
  finish(): void {
    const [stroke, selection] = [this.#stroke(), this.selection];
    this.#state.set({ gesture: undefined, selection });
    this.#margin = this.cursor[1];
    if (stroke) change({ draw: stroke });
  }

  cancel(): void {
    this.#state.set({ ...this.#state.gesture?.before, gesture: undefined });
  }

  /** Types at the cursor, or over the `length` cells `from` another. Says whether that was done. */
  type(text: string, from = this.#typingAt(), length = 0): boolean {
    const write = { from, to: moved(from, [0, length]), text };
    const cell = change({ write }, editor.run("cells"))?.cell;
    if (!cell) return false;
    const cursor: Cell = text === "\n" ? [cell[0], this.#margin] : cell;
    this.#state.set({ cursor, selection: undefined, gesture: undefined });
    return true;
  }

  /** Writes a block of text from the selection's corner or the cursor, as a step of its own. */
  paste(text: string): void {
    const from = this.#typingAt();
    const to = change({ write: { from, to: from, text } })?.cell;
    if (to) this.select({ from, to: [to[0], from[1] + widthOf(text) - 1] });
  }

  /** Empties the selection, or else the cell at the cursor or before it. */
  erase(which: "here" | "before" = "here"): void {
    const { selection, cursor } = this;
    if (selection) return void change({ draw: { tool: "erase", ...selection } });
    const cell = which === "before" ? moved(cursor, [0, -1]) : cursor;
    if (cell[1] < 0 || cell[1] >= size()[0]) return;
    change({ draw: { tool: "erase", from: cell, to: cell } }, editor.run("cells"));
    this.#state.set({ cursor: cell });
  }

  /** The text of the selection, or of the cell at the cursor. */
  copy(): string {
    const { from, to } = ordered(this.selection ?? { from: this.cursor, to: this.cursor });
    const rows = form()?.rows.slice(from[0], to[0] + 1) ?? [];
    const copied = rows.map((row) => [...row].slice(from[1], to[1] + 1).join("")).join("\n");
    hand.set({ copied });
    return copied;
  }

  /** Typing can be ahead of the form, which follows the file a moment later. */
  #typingAt(): Cell {
    const { selection } = this;
    if (selection) return ordered(selection).from;
    return library.selected?.isReading ? this.#state.cursor : this.cursor;
  }

  #stroke(): Stroke | undefined {
    const { gesture, selection } = this.#state;
    if (!gesture) return undefined;
    const { path, lifts } = gesture;
    const [from, last] = [path[0], path.at(-1) ?? path[0]];
    const [to, ink] = [inside(last, size()), hand.ink || " "];
    switch (hand.tool) {
      case "brush":
        return { tool: "brush", path, ink };
      case "eraser":
        return { tool: "brush", path, ink: null };
      case "line":
      case "box":
        return { tool: hand.tool, from, to, ink: hand.lineInk || null };
      case "fill":
        return { tool: "fill", at: to, ink };
      default:
        if (!lifts || !selection) return undefined;
        return { tool: "move", ...selection, by: [last[0] - from[0], last[1] - from[1]] };
    }
  }
}

function widthOf(text: string): number {
  return text.split("\n").reduce((most, row) => Math.max(most, row.length), 1);
}
