// The unseen field that takes the keys for the drawing, and brings up a phone's keyboard.

import { substituted } from "#wasm";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { some } from "../words";
import { editor, viewport, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { type Box, boxStyle, type Cell, moved } from "./cells";
import { type Drawing, pause } from "./drawing";
import { hand, inkOf, KEYS_ID, takeKeys } from "./tools";

/** The field always holds this, as a phone tells of Backspace only by deleting something. */
const FILLER = "\u200B";

const ARROWS: Record<string, Cell | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** It lies on the cursor, at `box`, so that the browser keeps that above the keyboard. */
export function Keys({ drawing, box }: { drawing: Drawing; box: Box }) {
  const ref = useRef<HTMLTextAreaElement>(null);
  /** The word that a phone's keyboard is putting together, which it may still change. */
  const word = useRef<{ from?: Cell; length: number }>(undefined);
  const reset = () => {
    word.current = undefined;
    if (ref.current) ref.current.value = FILLER;
  };
  useLayoutEffect(reset, [drawing.isStroking, editor.target?.frame]);
  useEffect(() => {
    if (drawing.wantsKeys) takeKeys();
    drawing.wantsKeys = false;
  }, [drawing, drawing.wantsKeys]);

  const onInput = ({ inputType }: InputEvent) => {
    const value = ref.current?.value ?? "";
    const text = value.replaceAll(FILLER, "");
    if (inputType.startsWith("history")) {
      editor.step(inputType === "historyUndo" ? "undo" : "redo");
    } else if (hand.tool !== "type") {
      const ink = inkOf(hand.tool);
      if (ink && /[!-~]$/.test(text)) hand.set({ [ink]: text.at(-1) });
    } else if (word.current) {
      const { from = drawing.cursor, length } = word.current;
      if (drawing.type(text, from, length)) word.current = { from, length: text.length };
      return;
    } else if (value === "") {
      drawing.erase("before");
    } else if (text.length > 1) {
      // A phone's keyboard pastes as if it were typing.
      inBackground(paste(drawing, text, (ascii) => drawing.type(ascii)));
    } else if (text) {
      drawing.type(text);
    }
    reset();
  };
  const onCopy = (event: ClipboardEvent) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", drawing.copy());
    if (event.type === "cut") drawing.erase();
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text) return;
    event.preventDefault();
    inBackground(paste(drawing, text));
  };
  return (
    <textarea
      ref={ref}
      id={KEYS_ID}
      class="cell-keys"
      style={boxStyle(box)}
      aria-label="The frame's characters"
      aria-describedby="drawing-hint"
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      onFocus={pause}
      onKeyDown={(event) => !event.isComposing && onKey(event, drawing) && event.preventDefault()}
      onInput={onInput}
      onCompositionStart={() => (word.current = { length: 0 })}
      onCompositionEnd={reset}
      onCopy={onCopy}
      onCut={onCopy}
      onPaste={onPaste}
    />
  );
}

/** Pastes a text, once the user agrees to any substitutes. */
export async function paste(
  drawing: Drawing,
  pasted: string,
  write = (text: string): unknown => drawing.paste(text),
): Promise<void> {
  const { text, swaps } = substituted(pasted, []);
  if (swaps.length > 0) {
    const pairs = swaps.map(([from, to]) => `${from} becomes ${to}`);
    const answer = await workspace.questions.ask({
      title: "Replace some characters?",
      text: `Dragonfly draws only ASCII, so ${some(pairs, 12)}`,
      answers: ["Cancel", "Replace them"],
      suggested: "Replace them",
    });
    drawing.wantsKeys = true;
    if (answer === "Cancel") return;
  }
  write(text);
}

/** Acts on a key that is no character, and says whether it did. */
function onKey(event: KeyboardEvent, drawing: Drawing): boolean {
  const { key, shiftKey, altKey } = event;
  const [way, isCommand] = [ARROWS[key], event.ctrlKey || event.metaKey];
  const [row] = drawing.cursor;
  if (altKey) return false;
  if (way) drawing.goTo(moved(drawing.cursor, way), shiftKey);
  else if (key === "Home") drawing.goTo([isCommand ? 0 : row, 0], shiftKey);
  else if (key === "End") drawing.goTo([isCommand ? Infinity : row, Infinity], shiftKey);
  else if (key === "PageUp" || key === "PageDown") viewport.step(key === "PageUp" ? -1 : 1);
  else if (key === "Backspace") drawing.erase(hand.tool === "type" ? "before" : "here");
  else if (key === "Delete") drawing.erase();
  else if (key === "Escape") escape(drawing);
  else if (isCommand && key.toLowerCase() === "a") drawing.selectAll();
  else if (key === "Enter" && hand.tool === "type") drawing.type("\n");
  else if ((key === "Enter" || key === " ") && hand.tool !== "type")
    applyTool(drawing, key === " ");
  else return false;
  return true;
}

/** Leaves the stroke, else the selection, else the drawing, so that the page's shortcuts work. */
function escape(drawing: Drawing): void {
  if (drawing.isStroking) drawing.cancel();
  else if (drawing.selection) drawing.select(undefined);
  else document.getElementById(KEYS_ID)?.blur();
}

function applyTool(drawing: Drawing, isTap: boolean): void {
  if (drawing.isStroking) return drawing.finish();
  drawing.begin(drawing.cursor);
  if (hand.tool === "fill" || (isTap && ["brush", "eraser"].includes(hand.tool))) drawing.finish();
}
