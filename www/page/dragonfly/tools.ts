// The drawing tools, and which one is in hand. They stay as they are from sprite to sprite.

import { observable } from "../workspace/observable";

const BY_KEYS = "Or press Enter, move with the arrows, and press Enter again.";

/** `icon` is an outline on a 16-unit square. `keys` is a hint for those with a keyboard. */
export const TOOLS = {
  type: {
    label: "Type",
    icon: "M3.5 5V3h9v2M8 3v10M6 13h4",
    hint: "Pick a cell and type. Typing past an edge makes the sprite larger.",
    keys: "",
  },
  brush: {
    label: "Brush",
    icon: "M10.5 2.5l3 3-8 8h-3v-3zM9 4l3 3",
    hint: "Drag to draw.",
    keys: "Or move with the arrows and press Space.",
  },
  eraser: {
    label: "Eraser",
    icon: "M9.5 2.5l4.5 4.5-6.5 6.5H5L2 10zM5.5 6.5L10 11M7.5 13.5H14",
    hint: "Drag to erase.",
    keys: "Or move with the arrows and press Space.",
  },
  line: { label: "Line", icon: "M3 13L13 3", hint: "Drag from end to end.", keys: BY_KEYS },
  box: {
    label: "Box",
    icon: "M2.5 3.5h11v9h-11z",
    hint: "Drag from corner to corner.",
    keys: BY_KEYS,
  },
  fill: {
    label: "Fill",
    icon: "M5.5 2l6 6-4.5 4.5L2 7.5 6.5 3M2.5 8h9M13.5 10.5q1.7 3 0 3t0-3",
    hint: "Pick a cell. It is filled, with all that touch it and look the same.",
    keys: "Or press Space.",
  },
  select: {
    label: "Select",
    icon: "M2.5 5V2.5H5M7 2.5h2M11 2.5h2.5V5M13.5 7v2M13.5 11v2.5H11M9 13.5H7M5 13.5H2.5V11M2.5 9V7",
    hint: "Drag over cells to select them, then drag them to move them.",
    keys: "Or select with Shift and the arrows, and lift and drop with Enter.",
  },
};

export type Tool = keyof typeof TOOLS;

const firstTool = "type" as Tool;

export const hand = observable({
  tool: firstTool,
  /** What the brush and the fill draw with. */
  ink: "*",
  /** What lines and boxes are drawn with. Without it, they use `-`, `|` and the like. */
  lineInk: "",
  /** The cells that were last copied, for the Paste button. */
  copied: "",
});

/** Which of the two inks a tool draws with, if either. */
export function inkOf(tool: Tool): "ink" | "lineInk" | undefined {
  if (tool === "brush" || tool === "fill") return "ink";
  return tool === "line" || tool === "box" ? "lineInk" : undefined;
}

export const KEYS_ID = "cell-keys";

/** Sends the keys to the drawing. A phone shows its keyboard only for typing. */
export function takeKeys(): void {
  const area = document.getElementById(KEYS_ID);
  const mode = hand.tool === "type" ? "text" : "none";
  if (!area) return;
  // A phone reads the mode when the field gets the focus.
  if (area.inputMode !== mode) area.blur();
  area.inputMode = mode;
  area.focus({ preventScroll: true });
}
