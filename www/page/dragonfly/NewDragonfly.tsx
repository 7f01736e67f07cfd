import { type Blank, fileKind } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { withoutExtension } from "../../core/paths";
import { FileName, Numbers } from "../edit/fields";
import type { NewProps } from "../edit/kinds";
import { Radios } from "../parts/Radios";
import { capitalised, counted } from "../words";
import { editor, library, workspace } from "../workspace";
import { ArtPreview } from "./ArtPreview";
import { drawingOf } from "./drawing";
import { offered, readArt } from "./dropped";
import { withExtension } from "./Mirror";
import "./new-dragonfly.css";
import { CONVERTING, FilePicker, FromPicture, FromText, FromWords, type Made } from "./sources";
import { hand } from "./tools";

const STARTS = { nothing: "Nothing", text: "ASCII art", words: "Words", picture: "Picture" };
type Start = keyof typeof STARTS;

const nameFor = (file: string) => `${withoutExtension(file).replace(/-spr$/, "")}-spr.txt`;

/** Starts a Dragonfly sprite. */
export function NewDragonfly({ onClose }: NewProps) {
  const given = offered.peek();
  const start = useSignal<Start>(given ? "text" : "nothing");
  const [name, fault] = [useSignal(freeName(nameFor(given?.name ?? "new"))), useSignal("")];
  const [text, pictures] = [useSignal(given?.text ?? ""), useSignal<File[]>([])];
  const [size, made] = [useSignal<[number, number]>([8, 3]), useSignal<Made>("")];
  useEffect(() => void (offered.value = undefined), []);
  const fail = (error: unknown) => void (fault.value = `${capitalised(reasonOf(error))}.`);

  const take = (files: File[]) => {
    const [first] = files;
    if (!first) return;
    const isPicture = fileKind(first.name) === "image" || first.type.startsWith("image/");
    [start.value, fault.value] = [isPicture ? "picture" : "text", ""];
    if (/^new-(\d+-)?spr\.txt$/.test(name.value)) name.value = freeName(nameFor(first.name));
    if (isPicture) pictures.value = files;
    else readArt(first.name, first).then((art) => (text.value = art), fail);
  };
  useEffect(() => takeFiles(take), []);

  const submit = (event: Event) => {
    event.preventDefault();
    workspace.typing.commit();
    const art = start.value === "nothing" ? undefined : made.value;
    if (typeof art === "string") return fail(new Error(art || "there is no art yet"));
    const blank: Blank = art ? { art } : { dragonfly: size.value };
    editor.create(withExtension(name.value), blank).then(() => {
      onClose();
      if (art || !library.selected) return;
      hand.set({ tool: "type" });
      drawingOf(library.selected).wantsKeys = true;
    }, fail);
  };

  return (
    <form class="new-dragonfly" onSubmit={submit} onInput={() => (fault.value = "")}>
      <Radios
        isWide
        label="Start from"
        of={STARTS}
        value={start.value}
        pick={(each) => (workspace.typing.commit(), (start.value = each))}
      />
      {start.value === "nothing" && (
        <Numbers
          label="Cells"
          parts={["across", "down"]}
          values={size.value}
          min={1}
          whole
          onChange={(next) => (size.value = next)}
        />
      )}
      {start.value === "text" && <FromText text={text} made={made} />}
      {start.value === "words" && <FromWords made={made} />}
      {start.value === "picture" && <FromPicture files={pictures} made={made} />}
      {start.value !== "nothing" && <Result made={made.value} />}
      <FileName name={name} />
      <p class="hint error" role="alert">
        {fault.value}
      </p>
      <div class="answers">
        {["text", "picture"].includes(start.value) && (
          <FilePicker isPicture={start.value === "picture"} onPick={take} />
        )}
        <button type="submit" class="primary">
          Start drawing
        </button>
      </div>
    </form>
  );
}

function Result({ made }: { made: Made }) {
  const art = typeof made === "string" ? undefined : made;
  const [width, height] = [art?.frames[0]?.[0]?.length ?? 0, art?.frames[0]?.length ?? 0];
  const isTooLarge = width > 80 || height > 24;
  const isFault = !art && made !== CONVERTING;
  return (
    <>
      <div class="art-frame">{art && <ArtPreview art={art} />}</div>
      <p class={isTooLarge || isFault ? "hint warning" : "hint"} role="status">
        {made === CONVERTING
          ? "Converting…"
          : typeof made === "string" && made && `${capitalised(made)}.`}
        {art && `${width} × ${height} cells`}
        {art &&
          art.frames.length > 1 &&
          `, ${counted(art.frames.length, "frame")} at slowdown ${art.slowdown}`}
        {art && (isTooLarge ? ". That is larger than the usual window of 80 × 24." : ".")}
      </p>
    </>
  );
}

/** The name, with a number if a file that is open has it. */
function freeName(name: string): string {
  let free = name;
  for (let number = 2; library.project.store.key(free); number++) {
    free = name.replace(/-spr\.txt$/, `-${number}$&`);
  }
  return free;
}

/** Keeps files that are dropped or pasted from opening behind the dialog. Returns what undoes this. */
function takeFiles(take: (files: File[]) => void): () => void {
  const control = new AbortController();
  const options = { signal: control.signal, capture: true };
  const hear = (event: Event, data: DataTransfer | null) => {
    if (!data?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    take([...data.files]);
  };
  for (const type of ["dragenter", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => hear(event, event.dataTransfer), options);
  }
  const onPaste = (event: ClipboardEvent) =>
    event.clipboardData?.getData("text/plain") || hear(event, event.clipboardData);
  addEventListener("paste", onPaste, options);
  return () => control.abort();
}
