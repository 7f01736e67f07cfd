// What the editor marks in the text: problems, and the line of the frame in the viewport.

import type { DiagnosticData } from "#wasm";
import type { Diagnostic } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { capitalised } from "../words";

/** Repeats of one problem that are marked besides the first. */
const MOST_REPEATS = 200;

export const markFrameLine = StateEffect.define<number | undefined>();

export const frameLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(markFrameLine));
    if (!effect) return marks.map(changes);
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    const mark = Decoration.line({ class: "frame-line" });
    return Decoration.set(mark.range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The core counts characters, and the editor UTF-16 units. */
export function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return from + [...text.slice(0, 2 * column)].slice(0, column - 1).join("").length;
}

export function problemMarks(
  doc: Text,
  problems: (DiagnosticData | undefined)[],
  onFix: (index: number) => void,
): Diagnostic[] {
  const lineAt = (number: number) => doc.line(Math.min(number, doc.lines));
  return problems.flatMap((problem, index) => {
    if (!problem) return [];
    const { line, column, endLine, endColumn, severity, message, help, code, fix } = problem;
    const mark = {
      severity: severity === "note" ? ("info" as const) : severity,
      source: code,
      message: `${capitalised(message)}.${help ? `\n${capitalised(help)}` : ""}`,
      actions: fix ? [{ name: fix, apply: () => onFix(index) }] : [],
    };
    const lines = new Set(
      problem.repeats?.slice(0, MOST_REPEATS).filter((other) => other !== line),
    );
    const repeats = [...lines].map(lineAt).map(({ from, to, text }) => ({
      ...mark,
      message: `The same as on line ${line}: ${message}.`,
      from: from + text.search(/\S|$/),
      to,
    }));
    const from = offsetOf(doc, line, column);
    return [{ ...mark, from, to: Math.max(from, offsetOf(doc, endLine, endColumn)) }, ...repeats];
  });
}
