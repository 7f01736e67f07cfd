// The editor's colours, which follow the page's theme.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { scheme } from "@codemirror/legacy-modes/mode/scheme";
import { xml } from "@codemirror/legacy-modes/mode/xml";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightWhitespace } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MODES = [
  [/^\s*[(;]/, scheme],
  [/^\s*[{/]/, json],
  [/^\s*<(?!header>)/i, xml],
] as const;

const colours = HighlightStyle.define([
  { tag: [tags.tagName, tags.keyword, tags.propertyName], color: "var(--note)" },
  { tag: tags.attributeName, color: "var(--text)" },
  { tag: tags.string, color: "var(--accent)" },
  { tag: [tags.number, tags.atom, tags.bool], color: "var(--warning)" },
  { tag: [tags.comment, tags.meta, tags.angleBracket, tags.bracket], color: "var(--quiet)" },
]);

/** Colours for Lua, and for text with brackets. Any other is rows of art or numbers, whose spaces count. */
export function highlighting(name: string, text: string): Extension {
  const mode = /\.lua$/i.test(name) ? lua : MODES.find(([start]) => start.test(text))?.[1];
  return mode ? [StreamLanguage.define(mode), syntaxHighlighting(colours)] : highlightWhitespace();
}

const panel = { background: "var(--page)", color: "var(--text)", borderColor: "var(--line)" };

export const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { ...panel, color: "var(--quiet)", border: "0" },
  ".cm-gutter-lint": { width: "1.2em" },
  ".cm-lint-marker": { width: "0.8em", height: "0.8em", marginTop: "0.45em" },
  ".frame-line": { background: "var(--accent-wash)" },
  ".cm-tooltip": {
    ...panel,
    maxWidth: "min(360px, 90vw)",
    borderRadius: "6px",
    boxShadow: "var(--shadow)",
  },
  ".cm-tooltip, .cm-panels": { font: "13px/1.45 system-ui, sans-serif" },
  ".cm-panels": panel,
  ".cm-diagnostic": { padding: "8px 10px" },
  ".cm-diagnosticAction": {
    display: "flex",
    margin: "6px 0 2px",
    padding: "0 10px",
    borderRadius: "6px",
    background: "var(--accent-wash)",
    color: "var(--accent)",
    fontWeight: "600",
  },
  ".cm-button, .cm-textfield": { ...panel, background: "var(--raised)", fontSize: "inherit" },
  ".cm-searchMatch": { background: "color-mix(in srgb, var(--warning) 25%, transparent)" },
});
