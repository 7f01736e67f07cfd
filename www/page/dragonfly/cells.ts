// Cells, and where they are in the viewport.

import { viewport } from "../workspace";

export type Cell = [row: number, column: number];
/** Two opposite corners. */
export interface Block {
  from: Cell;
  to: Cell;
}
export type Box = [left: number, top: number, width: number, height: number];

/** A cell of the engine's default window, and the size of its glyph, in the sprite's pixels. */
export const CELL = { width: 12.8, height: 32, glyph: 25 };
export const FONT = '"Spritescope Cells", monospace';

/** The same block, from its top-left corner to its bottom-right one. */
export function ordered({ from, to }: Block): Block {
  return {
    from: [Math.min(from[0], to[0]), Math.min(from[1], to[1])],
    to: [Math.max(from[0], to[0]), Math.max(from[1], to[1])],
  };
}

export function contains(block: Block, [row, column]: Cell): boolean {
  const { from, to } = ordered(block);
  return row >= from[0] && row <= to[0] && column >= from[1] && column <= to[1];
}

export function moved([row, column]: Cell, [down, right]: Cell): Cell {
  return [row + down, column + right];
}

/** The nearest cell of a sprite of this width and height. */
export function inside([row, column]: Cell, [width, height]: [number, number]): Cell {
  return [Math.max(0, Math.min(row, height - 1)), Math.max(0, Math.min(column, width - 1))];
}

/** A sprite's cells as the viewport shows them now, in CSS pixels from its corner. */
export class Lattice {
  readonly zoom = viewport.state.zoom;
  readonly #cell = [CELL.width * this.zoom, CELL.height * this.zoom] as const;
  readonly #corner: [number, number];

  /** The engine puts the sprite's middle cell on its position. */
  constructor([width, height]: [number, number]) {
    const [[x, y], [across, down]] = [viewport.origin, this.#cell];
    this.#corner = [x - ((width - 1) / 2) * across, y - ((height - 1) / 2) * down];
  }

  cellAt(x: number, y: number): Cell {
    const [[left, top], [across, down]] = [this.#corner, this.#cell];
    return [Math.floor((y - top) / down), Math.floor((x - left) / across)];
  }

  box(first: Cell, last = first): Box {
    const [[left, top], [across, down]] = [this.#corner, this.#cell];
    const { from, to } = ordered({ from: first, to: last });
    const [rows, columns] = [to[0] - from[0] + 1, to[1] - from[1] + 1];
    return [left + from[1] * across, top + from[0] * down, columns * across, rows * down];
  }
}

export function boxStyle([left, top, width, height]: Box) {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}
