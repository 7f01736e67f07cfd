import type { Anchor, Cutting, FrameSequence, PackOptions, Survey } from "#wasm";
import { type Signal, useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { FileName } from "../edit/fields";
import { FrameSource } from "../edit/FrameSource";
import type { NewProps } from "../edit/kinds";
import { JobFoot } from "../jobs/JobFoot";
import { runJob } from "../jobs/run";
import { useJob } from "../jobs/use-job";
import { counted } from "../words";
import { library, status } from "../workspace";
import { openMade } from "../workspace/made";
import { AnchorField } from "./AnchorField";
import "./pack.css";
import { type Choice, SequenceRow } from "./SequenceRow";

/** More rows than this would make the dialog slow. The rest are packed as they were found. */
const MOST_ROWS = 200;
const SIDES = [1024, 2048, 4096, 8192];

/** Tells an animation from the others while the way that images are cut changes. */
const keyOf = ({ files, name }: FrameSequence) => `${files[0]}\n${name}`;

/** Packs loose frames, strips and animated images, and opens the atlas. */
export function NewSheet(props: NewProps) {
  const images = useSignal(props.images);
  const name = useSignal(nameFor(props.images));
  const grids = useSignal(gridOnShow(props.images));
  const [rows, anchor] = [useSignal(false), useSignal<Anchor>()];
  const choices = useSignal<ReadonlyMap<string, Choice>>(new Map());
  const [maxSize, scale, padding] = [useSignal(""), useSignal("1"), useSignal("2")];
  const isPixelArt = useSignal(false);
  const cutting = useComputed<Cutting>(() => ({
    grids: [...grids.value],
    rows: rows.value,
    anchor: anchor.value,
  }));

  const [reading, packing] = [useJob(), useJob()];
  const [found, remarks] = [useSignal<Survey>(), useSignal<string[]>([])];
  useEffect(() => void (name.value = nameFor(images.value)), [images.value]);
  useEffect(() => {
    if (images.value.length === 0) return;
    const input = { images: images.value, options: { name: name.value, cutting: cutting.value } };
    packing.error.value = "";
    void reading.start(async (signal, onProgress) => {
      found.value = await runJob("survey", input, signal, onProgress);
    });
  }, [images.value, cutting.value]);

  const sequences = found.value?.sequences ?? [];
  const choiceOf = (sequence: FrameSequence) => choices.value.get(keyOf(sequence)) ?? {};
  const chosen = sequences.filter((it) => !choiceOf(it).isLeftOut);
  const submit = (event: Event) => {
    event.preventDefault();
    const stem = name.value.trim().replace(/\.(xml|png)$/i, "");
    const options: PackOptions = {
      name: stem,
      cutting: cutting.value,
      maxSize: Number(maxSize.value) || undefined,
      scale: Number(scale.value),
      padding: Number(padding.value),
      smooth: isPixelArt.value ? false : undefined,
    };
    const nameOf = (it: FrameSequence) =>
      choiceOf(it).isLeftOut ? "" : (choiceOf(it).name ?? it.name);
    void packing.start(async (signal, onProgress) => {
      // A size that was still being typed has only now been taken.
      const survey = () => runJob("survey", { images: images.value, options }, signal);
      const names = (reading.isRunning ? (await survey()).sequences : sequences).map(nameOf);
      const input = { images: images.value, options: { ...options, names } };
      const { files, animations, notes } = await runJob("pack", input, signal, onProgress);
      await openMade({ files, main: `${stem}.xml`, folder: `${stem} sheet` });
      // The atlas holds no rate, so the preview is given the one that its frames had.
      const [fps, otherRate] = new Set(animations.map(({ fps }) => fps));
      if (fps && otherRate === undefined) library.selected?.settings.set({ fps });
      const frames = animations.reduce((sum, it) => sum + it.frames, 0);
      const done = `Packed ${counted(frames, "frame")}. Save downloads the files.`;
      if (notes.length > 0) return void (remarks.value = [done, ...notes]);
      props.onClose();
      status.done(done);
    });
  };

  if (remarks.value.length > 0) return <Remarks remarks={remarks.value} onClose={props.onClose} />;
  const count = found.value && counted(chosen.length, "animation");
  return (
    <form class="new-sheet" onSubmit={submit}>
      <fieldset disabled={packing.isRunning} aria-label="Options">
        <FrameSource images={images} />
        {sequences.length > 0 && (
          <ul class="sequences" aria-label="Animations" aria-busy={reading.isRunning}>
            {sequences.slice(0, MOST_ROWS).map((sequence, index) => {
              const [file = "", second] = sequence.files;
              const isFirst = sequences[index - 1]?.files[0] !== file;
              const canCut = second === undefined && sequence.layout !== "animated" && isFirst;
              const choose = (choice: Choice) => {
                const both = { ...choiceOf(sequence), ...choice };
                choices.value = new Map(choices.value).set(keyOf(sequence), both);
                packing.error.value = "";
              };
              return (
                <SequenceRow
                  key={isFirst ? file : keyOf(sequence)}
                  sequence={sequence}
                  choice={choiceOf(sequence)}
                  onChoose={choose}
                  grid={canCut ? (grids.value.get(file) ?? "") : undefined}
                  onGrid={(grid) => (grids.value = new Map(grids.value).set(file, grid))}
                />
              );
            })}
            {sequences.length > MOST_ROWS && <li>And {sequences.length - MOST_ROWS} more.</li>}
          </ul>
        )}
        {sequences.some(({ layout }) => layout === "cells") && (
          <Tick label="Each row is an animation" value={rows} />
        )}
        {sequences.some(({ layout }) => layout === "mixed") && (
          <AnchorField anchor={anchor.value} onChange={(it) => (anchor.value = it)} />
        )}
        <FileName name={name} />
        <label class="field">
          Largest size
          <select
            value={maxSize.value}
            onChange={(event) => (maxSize.value = event.currentTarget.value)}
          >
            <option value="">No limit</option>
            {SIDES.map((side) => (
              <option key={side} value={side}>
                {side} px{side === 4096 && " (phones)"}
              </option>
            ))}
          </select>
        </label>
        <NumberField label="Scale" value={scale} min={0.001} max={1000} step="any" />
        {Number(scale.value) !== 1 && Number(scale.value) < 2 && (
          <Tick label="Pixel art: do not smooth it" value={isPixelArt} />
        )}
        <NumberField label="Padding" value={padding} min={0} max={256} />
      </fieldset>
      <JobFoot
        job={packing}
        label="Packing"
        error={reading.error.value}
        status={<span class="quiet">{reading.isRunning ? "Reading the images…" : count}</span>}
      >
        <button type="button" class="outlined" hidden={!packing.isRunning} onClick={packing.cancel}>
          Cancel
        </button>
        <button type="submit" class="primary" disabled={chosen.length === 0 || packing.isRunning}>
          Pack
        </button>
      </JobFoot>
    </form>
  );
}

function Remarks({ remarks, onClose }: { remarks: string[]; onClose: () => void }) {
  return (
    <>
      <ul class="pack-remarks" aria-label="Remarks">
        {remarks.map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
      <div class="answers">
        <button type="button" class="primary" ref={(button) => button?.focus()} onClick={onClose}>
          Show the sheet
        </button>
      </div>
    </>
  );
}

function Tick({ label, value }: { label: string; value: Signal<boolean> }) {
  return (
    <label class="pack-tick">
      <input type="checkbox" checked={value.value} onChange={() => (value.value = !value.value)} />
      {label}
    </label>
  );
}

interface NumberProps {
  label: string;
  value: Signal<string>;
  min: number;
  max: number;
  step?: "any";
}

function NumberField({ label, value, ...limits }: NumberProps) {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        inputMode={limits.step ? "decimal" : "numeric"}
        {...limits}
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
    </label>
  );
}

/** The name of the one image, or of the folder or zip that holds them all. */
function nameFor([first = "", ...others]: string[]): string {
  let top = others.length > 0 ? folderOf(first) : first;
  while (top && !others.every((path) => path.startsWith(`${top}/`))) top = folderOf(top);
  return withoutExtension(fileName(top)).replace(/^[.\s]+|[\\:*?"<>|]/g, "") || "sheet";
}

/** The grid by which the user has already cut the image that shows. */
function gridOnShow(images: string[]): ReadonlyMap<string, string> {
  const sprite = library.selected;
  const grid = sprite?.options.grid;
  return new Map(sprite && grid && images.includes(sprite.path) ? [[sprite.path, grid]] : []);
}
