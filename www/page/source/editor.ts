// The text editor. Import it on demand: CodeMirror is large.

import type { DiagnosticData, Typed } from "#wasm";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type ChangeSet, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { highlighting, theme } from "./looks";
import { markFrameLine, frameLine, offsetOf, problemMarks } from "./marks";

export interface Listener {
  /** Says whether the typing was taken. */
  onType(changes: Typed[]): boolean;
  /** The user moved the cursor without typing. */
  onMove(line: number, column: number): void;
  onHistory(way: "undo" | "redo"): void;
}

/** Marks a change that the page made, which it need not be told of. */
const ours = Annotation.define<true>();

/** Shows a file's text. It has no history of its own, since the page keeps one for all edits. */
export class Editor {
  readonly #view: EditorView;
  #marked: { doc: EditorView["state"]["doc"]; content: string } | undefined;

  constructor(parent: Element, name: string, text: string, listener: Listener) {
    const onBeforeInput = ({ inputType }: InputEvent) => {
      if (!inputType.startsWith("history")) return false;
      listener.onHistory(inputType === "historyUndo" ? "undo" : "redo");
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightSpecialChars(),
        bracketMatching(),
        highlighting(name, text),
        theme,
        frameLine,
        keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": `Text of ${name}`, tabindex: "0" }),
        EditorView.domEventHandlers({
          beforeinput: onBeforeInput,
          // The page opens files. CodeMirror would insert their text, or delete the selection.
          drop: ({ dataTransfer }) => !!dataTransfer?.types.includes("Files"),
          paste: ({ clipboardData: data }) => !!data?.files.length && !data.getData("text/plain"),
        }),
      ],
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        for (const each of transactions.filter((it) => !it.annotation(ours))) {
          if (each.docChanged && !listener.onType(typed(each.changes, each.startState.doc))) {
            view.dispatch({
              changes: each.changes.invert(each.startState.doc),
              annotations: ours.of(true),
            });
          } else if (each.isUserEvent("select")) {
            listener.onMove(...placeOf(each.newDoc, each.newSelection.main.head));
          }
        }
      },
    });
  }

  /** Changes as little as brings the editor to this text, and puts the cursor at the change. */
  setText(text: string): void {
    const [old, next] = [this.#view.state.doc.toString(), text.replace(/\r\n?/g, "\n")];
    if (old === next) return;
    const most = Math.min(old.length, next.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === next[from]) from += 1;
    while (tail < most - from && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
    const changes = { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
    const selection = {
      anchor: from + (changes.insert.includes("\n") ? 0 : changes.insert.length),
    };
    this.#view.dispatch({ changes, selection, scrollIntoView: true, annotations: ours.of(true) });
  }

  /** `problems` keep their indices, which `onFix` is given; those of other files are undefined. */
  setProblems(problems: (DiagnosticData | undefined)[], onFix: (index: number) => void): void {
    const { state } = this.#view;
    // New marks would leave an open tooltip with a button that does nothing.
    const content = JSON.stringify(problems);
    if (this.#marked?.doc === state.doc && this.#marked.content === content) return;
    this.#marked = { doc: state.doc, content };
    this.#view.dispatch(setDiagnostics(state, problemMarks(state.doc, problems, onFix)));
  }

  /** Highlights the line of the frame in the viewport. */
  setFrameLine(line: number | undefined): void {
    this.#view.dispatch({ effects: markFrameLine.of(line) });
  }

  /** Puts the cursor at a column or else anywhere on its line, and scrolls to it. */
  goTo(number: number, focuses: boolean, column?: number): void {
    const { doc, selection } = this.#view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    if (focuses) this.#view.focus();
    if (!column && doc.lineAt(selection.main.head).number === line.number) return;
    const anchor = column
      ? offsetOf(doc, line.number, column)
      : line.from + line.text.search(/\S|$/);
    const effects = EditorView.scrollIntoView(column ? anchor : line.from, {
      y: "center",
      xMargin: 80,
    });
    this.#view.dispatch({ selection: { anchor }, effects, annotations: ours.of(true) });
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  destroy(): void {
    this.#view.destroy();
  }
}

function typed(changes: ChangeSet, doc: Text): Typed[] {
  const all: Typed[] = [];
  changes.iterChanges((from, to, _from, _to, text) => {
    all.push({ from: placeOf(doc, from), to: placeOf(doc, to), text: text.toString() });
  });
  return all;
}

function placeOf(doc: Text, offset: number): [line: number, column: number] {
  const line = doc.lineAt(offset);
  return [line.number, offset - line.from];
}
