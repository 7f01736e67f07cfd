// The fields for each thing that a new sprite's art can come from.

import { type ArtSource, substituted, type TextArt, textArt } from "#wasm";
import { effect, type Signal, untracked, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { Numbers } from "../edit/fields";
import { runJob } from "../jobs/run";
import { counted, some } from "../words";
import { library } from "../workspace";
import { inBackground } from "../workspace/traps";
import { Character } from "./Character";

/** The art, or why there is none. Nothing has been given yet if that is empty. */
export type Made = TextArt | string;

export const CONVERTING = "the picture is still being converted";
const MOST_SWAPS = 48;

function make(source: ArtSource): Made {
  try {
    return textArt(source);
  } catch (error) {
    return reasonOf(error);
  }
}

export function FromText({ text, made }: { text: Signal<string>; made: Signal<Made> }) {
  const splits = useSignal(false);
  const chosen = useSignal<ReadonlyMap<string, string>>(new Map());
  const ascii = substituted(text.value, [...chosen.value]);
  useLayoutEffect(() => {
    made.value = ascii.text.trim() && make({ text: { text: ascii.text, splits: splits.value } });
  }, [made, ascii.text, splits.value]);
  const rest = ascii.swaps.length - MOST_SWAPS;
  return (
    <>
      <textarea
        class="art-text"
        aria-label="ASCII art"
        placeholder="Paste your art here, or drop a text file."
        rows={6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <Tick label="A blank line starts a new frame" value={splits} />
      {ascii.swaps.length > 0 && (
        <fieldset class="swaps">
          <legend>Dragonfly draws only ASCII. Use these instead:</legend>
          {ascii.swaps.slice(0, MOST_SWAPS).map(([from, to]) => (
            <label key={from}>
              {from} →
              <Character
                label={`In place of ${from}`}
                value={to}
                onChange={(to) => (chosen.value = new Map(chosen.value).set(from, to || " "))}
              />
            </label>
          ))}
          {rest > 0 && <span class="quiet">and {counted(rest, "other")}</span>}
        </fieldset>
      )}
    </>
  );
}

export function FromWords({ made }: { made: Signal<Made> }) {
  const [text, wide, ink] = [useSignal(""), useSignal(true), useSignal("@")];
  useLayoutEffect(() => {
    const words = { text: text.value, wide: wide.value, ink: ink.value.trim() || null };
    made.value = words.text.trim() && make({ words });
  }, [made, text.value, wide.value, ink.value]);
  return (
    <>
      <label class="field">
        Words
        <textarea
          rows={2}
          placeholder="GAME OVER"
          spellcheck={false}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <label class="field">
        Draw with
        <Character
          value={ink.value}
          placeholder="Each letter itself"
          onChange={(to) => (ink.value = to)}
        />
      </label>
      <Tick label="Wide letters" value={wide} />
    </>
  );
}

export function FromPicture({ files, made }: { files: Signal<File[]>; made: Signal<Made> }) {
  const [columns, invert] = [useSignal(32), useSignal(false)];
  // At once, so that Enter in a field cannot start the sprite from the art before.
  useLayoutEffect(
    () =>
      effect(() => {
        const control = new AbortController();
        const input = {
          files: files.value,
          options: { columns: columns.value, invert: invert.value },
        };
        made.value = input.files.length > 0 ? CONVERTING : "";
        if (input.files.length === 0) return;
        untracked(() => runJob("textArt", input, control.signal)).then(
          (art) => (made.value = art),
          (error: unknown) => control.signal.aborted || (made.value = reasonOf(error)),
        );
        return () => control.abort();
      }),
    [files, made, columns, invert],
  );
  const open = library.selected?.isImage ? library.selected : undefined;
  const takeOpen = async () => {
    const read = async (path: string) =>
      new File([(await (await library.project.store.find(path))?.blob()) ?? ""], fileName(path));
    files.value = await Promise.all([...new Set(open?.handle?.paths())].map(read));
  };
  return (
    <>
      <p class="hint">
        {files.value.length > 0
          ? `From ${some(
              files.value.map(({ name }) => name),
              2,
            )}.`
          : "Choose or drop a picture, a GIF or numbered frames."}
      </p>
      {open && files.value.length === 0 && (
        <button type="button" class="link" onClick={() => inBackground(takeOpen())}>
          Use {fileName(open.path)}
        </button>
      )}
      <Numbers
        label="Cells across"
        values={[columns.value]}
        min={1}
        whole
        onChange={([across]) => (columns.value = across)}
      />
      <Tick label="Swap light and dark" value={invert} />
    </>
  );
}

export function FilePicker({
  isPicture,
  onPick,
}: {
  isPicture: boolean;
  onPick: (files: File[]) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        multiple={isPicture}
        accept={isPicture ? "image/*" : undefined}
        onChange={({ currentTarget }) => {
          onPick([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      <button type="button" class="outlined" onClick={() => input.current?.click()}>
        {isPicture ? "Choose a picture" : "Choose a text file"}
      </button>
    </>
  );
}

function Tick({ label, value }: { label: string; value: Signal<boolean> }) {
  return (
    <label class="art-tick">
      <input type="checkbox" checked={value.value} onChange={() => (value.value = !value.value)} />
      {label}
    </label>
  );
}
