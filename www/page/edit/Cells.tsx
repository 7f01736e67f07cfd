import { useLayoutEffect, useRef } from "preact/hooks";
import { type EditTarget, editor, workspace } from "../workspace";

type Cell = [row: number, column: number];

interface Props {
  rows: string[];
  width: number;
  /** The size that holds every frame's art, so that nothing moves as the frames pass. */
  fullSize: [number, number];
}

/** A frame's characters, typed over as on a typewriter. */
export function Cells({ rows, width, fullSize }: Props) {
  const ref = useRef<HTMLTextAreaElement>(null);
  const caret = useRef<Cell>(undefined);
  const isComposing = useRef(false);
  const text = rows.join("\n");
  const longest = rows.reduce((most, row) => Math.max(most, row.length), fullSize[0]);
  const height = Math.max(rows.length, fullSize[1]);

  const show = () => {
    const area = ref.current;
    if (!area || isComposing.current) return;
    const [row, column] = caret.current ?? cellAt(area.value, area.selectionStart);
    const at = rows.slice(0, row).reduce((sum, each) => sum + each.length + 1, column);
    area.value = text;
    area.setSelectionRange(at, at);
    caret.current = undefined;
  };
  useLayoutEffect(show, [rows]);

  // Phone keyboards cannot be told to type over, so each change is worked out after it is made.
  const write = (target: EditTarget | undefined, inputType?: string) => {
    const area = ref.current;
    if (!area || isComposing.current || area.value === text) return;
    if (inputType?.startsWith("history"))
      return (show(), editor.step(inputType === "historyUndo" ? "undo" : "redo"));
    const { value, selectionEnd } = area;
    const end = Math.max(0, text.length - (value.length - selectionEnd));
    let start = 0;
    while (start < Math.min(end, selectionEnd) && value[start] === text[start]) start += 1;
    const cells = {
      from: cellAt(text, start),
      to: cellAt(text, end),
      text: value.slice(start, selectionEnd),
    };
    const how = { gesture: editor.run("cells") };
    const outcome = editor.edit(target, { dragonfly: { write: cells } }, how);
    caret.current = outcome?.cell ?? cells.from;
    if (!outcome) show();
  };

  // A phone's keyboard holds each word back until it is finished.
  const onCompositionStart = () => {
    const { target, release } = editor.hold();
    isComposing.current = true;
    workspace.typing.begin((keepsText) => {
      isComposing.current = false;
      if (keepsText) write(target);
      else show();
      release();
    });
  };

  return (
    <div class="cells">
      <textarea
        ref={ref}
        aria-label="The frame's characters"
        style={{ width: `${longest + 2}ch`, height: `${height * 1.5}em`, "--across": width }}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        onInput={({ inputType }) => write(editor.target, inputType)}
        onCompositionStart={onCompositionStart}
        onCompositionEnd={() => workspace.typing.commit()}
      />
    </div>
  );
}

function cellAt(text: string, offset: number): Cell {
  const rows = text.slice(0, offset).split("\n");
  return [rows.length - 1, [...(rows.at(-1) ?? "")].length];
}
