import { useLayoutEffect, useRef } from "preact/hooks";
import { editor, viewport } from "../workspace";

type Cell = [row: number, column: number];

/** A frame's characters, typed over as on a typewriter. */
export function Cells({ rows, size: [width, height] }: { rows: string[]; size: [number, number] }) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const caret = useRef<Cell>(undefined);
  const text = rows.join("\n");

  const show = () => {
    const area = ref.current;
    if (!area) return;
    const [row, column] = caret.current ?? cellAt(area.value, area.selectionStart);
    const at = rows.slice(0, row).reduce((sum, each) => sum + each.length + 1, column);
    area.value = text;
    area.setSelectionRange(at, at);
    caret.current = undefined;
  };
  useLayoutEffect(show, [rows]);

  // Phone keyboards cannot be told to type over, so each change is worked out after it is made.
  const onInput = ({ isComposing, inputType }: Partial<InputEvent>) => {
    const area = ref.current;
    if (!area || isComposing || area.value === text) return;
    if (inputType?.startsWith("history"))
      return (show(), editor.step(inputType === "historyUndo" ? "undo" : "redo"));
    const { value, selectionEnd } = area;
    const end = Math.max(0, text.length - (value.length - selectionEnd));
    let start = 0;
    while (start < Math.min(end, selectionEnd) && value[start] === text[start]) start += 1;
    const write = {
      from: cellAt(text, start),
      to: cellAt(text, end),
      text: value.slice(start, selectionEnd),
    };
    const outcome = editor.edit(
      editor.target,
      { dragonfly: { write } },
      { gesture: editor.run("cells") },
    );
    caret.current = outcome?.cell ?? write.from;
    if (!outcome) show();
  };

  return (
    <div class="cells">
      <textarea
        ref={ref}
        aria-label="The frame's characters"
        style={{ width: `${width + 2}ch`, height: `${height * 1.5}em`, "--across": width }}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onFocus={() => viewport.pause()}
        onInput={onInput}
        onCompositionEnd={() => onInput({})}
      />
    </div>
  );
}

function cellAt(text: string, offset: number): Cell {
  const rows = text.slice(0, offset).split("\n");
  return [rows.length - 1, [...(rows.at(-1) ?? "")].length];
}
