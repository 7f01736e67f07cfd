// The keyboard shortcuts.

import { swapSlot, togglePlayTest } from "./character/play-test";
import { pick } from "./Header";
import { zoomViewport } from "./viewport/Toolbar";
import { layout, library, viewport, workspace } from "./workspace";
import type { SpriteSettings } from "./workspace/settings";
import { inBackground } from "./workspace/traps";

interface Shortcut {
  /** How the keys are shown. */
  shown: string[];
  does: string;
  /** The action of each key, by `KeyboardEvent.key`. */
  keys: Record<string, () => unknown>;
}

const PAN_STEP = 40;
const pan = (x: number, y: number) => () =>
  viewport.control((it) => it.pan(x * PAN_STEP, y * PAN_STEP));
const face = (digit: number) => [String(digit), setting(() => ({ facing: digit }))] as const;

export const SHORTCUTS: Shortcut[] = [
  { shown: ["Space"], does: "Play or pause", keys: { " ": () => viewport.togglePlay() } },
  {
    shown: ["←", "→"],
    does: "Previous or next frame",
    keys: { ArrowLeft: () => viewport.step(-1), ArrowRight: () => viewport.step(1) },
  },
  {
    shown: ["Home", "End"],
    does: "First or last frame",
    keys: {
      Home: () => viewport.goToFrame(0),
      End: () => viewport.goToFrame(viewport.state.frames - 1),
    },
  },
  {
    shown: ["↑", "↓"],
    does: "Previous or next animation",
    keys: { ArrowUp: () => moveAnimation(-1), ArrowDown: () => moveAnimation(1) },
  },
  {
    shown: ["[", "]"],
    does: "Previous or next sprite",
    keys: { "[": () => moveSprite(-1), "]": () => moveSprite(1) },
  },
  {
    shown: ["L"],
    does: "Loop",
    keys: { l: setting(() => ({ loop: !viewport.state.loop })) },
  },
  {
    shown: ["R"],
    does: "Reverse",
    keys: { r: setting(({ reverse }) => ({ reverse: !reverse })) },
  },
  {
    shown: ["+", "−"],
    does: "Zoom in or out",
    keys: {
      "+": () => zoomViewport("in"),
      "=": () => zoomViewport("in"),
      "-": () => zoomViewport("out"),
    },
  },
  { shown: ["F"], does: "Fit", keys: { f: () => viewport.control((it) => it.fit()) } },
  { shown: ["0"], does: "Actual size", keys: { 0: () => zoomViewport(1) } },
  {
    shown: ["Shift", "arrows"],
    does: "Pan",
    keys: {
      ShiftArrowLeft: pan(1, 0),
      ShiftArrowRight: pan(-1, 0),
      ShiftArrowUp: pan(0, 1),
      ShiftArrowDown: pan(0, -1),
    },
  },
  { shown: ["X"], does: "Flip", keys: { x: setting(({ flip }) => ({ flip: !flip })) } },
  {
    shown: ["G"],
    does: "All animations in a grid",
    keys: { g: () => layout.set({ showsGrid: !layout.showsGrid }) },
  },
  {
    shown: ["1–9"],
    does: "Facing, as on the keypad",
    keys: Object.fromEntries([1, 2, 3, 4, 6, 7, 8, 9].map(face)),
  },
  { shown: ["T"], does: "A character's other slot", keys: { t: swapSlot } },
  {
    shown: ["P"],
    does: "Play-test a character: the arrows then sing",
    keys: { p: togglePlayTest },
  },
  { shown: ["/"], does: "Search", keys: { "/": focusSearch } },
  { shown: ["O"], does: "Open files", keys: { o: () => pick("files") } },
  { shown: ["?"], does: "This list", keys: { "?": () => layout.set({ showsHelp: true }) } },
];

const ACTIONS = new Map(SHORTCUTS.flatMap(({ keys }) => Object.entries(keys)));

/** The button that has the focus only because it was clicked. Space is not meant for it. */
let clicked: Element | null = null;

/** Acts on the shortcuts. Returns what undoes this. */
export function listenToKeys(): () => void {
  const control = new AbortController();
  const { signal } = control;
  addEventListener("keydown", onKey, { signal });
  addEventListener("click", onClick, { signal, capture: true });
  // Firefox presses a button when Space is let go.
  addEventListener("keyup", (event) => isStraySpace(event) && event.preventDefault(), { signal });
  return () => control.abort();
}

function onClick({ target, detail }: MouseEvent): void {
  // A key or a screen reader clicks without a count. A dialog hands the focus back on closing.
  if (!(target instanceof Element) || detail === 0 || target.closest("dialog")) return;
  const control = target.closest("label")?.control ?? target;
  clicked = control.closest("button, summary, [type=checkbox], [type=radio]");
}

function isStraySpace({ key, target }: KeyboardEvent): boolean {
  return key === " " && target === clicked;
}

function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === "Tab") clicked = null;
  // AltGr, which many layouts need for brackets, arrives as Ctrl and Alt together.
  const modified = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  if (event.defaultPrevented || modified || event.metaKey) return;
  if (target instanceof Element && target.closest(takers(key)) && !isStraySpace(event)) return;
  const name = key.length === 1 ? key.toLowerCase() : (event.shiftKey ? "Shift" : "") + key;
  const action = ACTIONS.get(name);
  if (!action) return;
  event.preventDefault();
  action();
}

/** The elements that have their own use for a key. */
function takers(key: string): string {
  const typing =
    "dialog, select, textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
  if (key === " ") return `${typing}, button, summary, [type=checkbox], [type=radio]`;
  return key.length === 1 ? typing : `${typing}, [type=range], [type=radio], [data-scrolls]`;
}

/** A shortcut that changes the selected sprite's settings. */
function setting(change: (now: SpriteSettings) => Partial<SpriteSettings>): () => void {
  return () => library.selected?.settings.set(change(library.selected.settings));
}

function moveAnimation(by: number): void {
  const names = library.selected?.names ?? [];
  workspace.selectAnimation(names.at((viewport.state.animation + by) % names.length));
}

function moveSprite(by: number): void {
  const paths = [...library.entries.keys()];
  const next = paths.at((paths.indexOf(library.selected?.path ?? "") + by) % paths.length);
  if (next !== undefined) inBackground(workspace.select(next));
}

function focusSearch(): void {
  if (!document.getElementById("search")) layout.set({ tab: "Library", overviewTab: "Library" });
  setTimeout(() => document.getElementById("search")?.focus());
}
