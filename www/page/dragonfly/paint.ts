// The guides that lie over a sprite while it is drawn, and the stroke that is under way.

import type { DragonflyForm, StrokePreview } from "#wasm";
import { CELL, type Cell, FONT, type Lattice } from "./cells";

const RULE = "rgb(128 136 152 / 30%)";
const EDGE = "rgb(128 136 152 / 90%)";
const TRANSPARENT = "rgb(128 136 152 / 24%)";
/** Art that lies beyond the header's size. */
const BEYOND = "#d08a1e";
/** Cells that are narrower than this many CSS pixels get no rules. */
const LEAST_RULED = 6;

export function paint(
  canvas: HTMLCanvasElement,
  lattice: Lattice,
  form: DragonflyForm,
  preview: StrokePreview | undefined,
): void {
  const { clientWidth, clientHeight } = canvas;
  canvas.width = clientWidth * devicePixelRatio;
  canvas.height = clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = `bold ${CELL.glyph * lattice.zoom}px ${FONT}`;
  const fill = (cell: Cell, colour: string) => {
    context.fillStyle = colour;
    context.fillRect(...lattice.box(cell));
  };
  const write = (cell: Cell, character: string, colour: string) => {
    const [left, top] = lattice.box(cell);
    context.fillStyle = colour;
    context.fillText(character, left, top + CELL.glyph * lattice.zoom);
  };
  const [width, height] = form.size;
  const [top, left] = lattice.cellAt(0, 0).map((first) => Math.max(0, first)) as Cell;
  const [bottom, right] = lattice.cellAt(clientWidth, clientHeight);

  for (let row = top; row <= Math.min(bottom, form.rows.length - 1); row++) {
    const characters = [...(form.rows[row] ?? "")];
    for (let column = left; column <= Math.min(right, characters.length - 1); column++) {
      const character = characters[column] ?? " ";
      if (row >= height || column >= width) write([row, column], character, BEYOND);
      else if (character === form.transparency) fill([row, column], TRANSPARENT);
    }
  }
  // Black art is shown on a pale backing.
  const backing = form.ink.some(Boolean) ? "#000000" : "#d0d0d0";
  for (const [row, column] of preview?.cells ?? []) fill([row, column], backing);
  for (const [row, column, character] of preview?.cells ?? []) {
    if (character === form.transparency) fill([row, column], TRANSPARENT);
    else write([row, column], character, `rgb(${form.ink.join(" ")})`);
  }

  const [x, y, across, down] = lattice.box([0, 0], [height - 1, width - 1]);
  context.fillStyle = RULE;
  if (across / width >= LEAST_RULED) {
    for (let column = Math.max(left, 1); column <= Math.min(right, width - 1); column++) {
      context.fillRect(Math.round(lattice.box([0, column])[0]), y, 1, down);
    }
    for (let row = Math.max(top, 1); row <= Math.min(bottom, height - 1); row++) {
      context.fillRect(x, Math.round(lattice.box([row, 0])[1]), across, 1);
    }
  }
  context.strokeStyle = EDGE;
  context.strokeRect(
    Math.round(x) - 0.5,
    Math.round(y) - 0.5,
    Math.round(across) + 1,
    Math.round(down) + 1,
  );
}
