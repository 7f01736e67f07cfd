// The Export dialog's content: the options, and how the export is going.

import type { Estimate, OutputOptions } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { isConversion, withExporter } from "../../export/run";
import { byteSize } from "../../export/words";
import { useJob } from "../jobs/use-job";
import { ignoreRepeat } from "../parts/clicks";
import { download } from "../parts/download";
import { Icon } from "../parts/Icon";
import { capitalised, counted, seconds } from "../words";
import { library, type OpenSprite, type Part } from "../workspace";
import { castsToExport, choices, options, partsOf, spriteCount } from "./choices";
import { Fields, Formats, StageFields } from "./Fields";
import { exportInWorker } from "./job";
import { Picture } from "./Picture";
import type { Result } from "./task";

const MOST_REMARKS = 50;

/** The options of the last export, and what it gave. */
interface Ending {
  of: OutputOptions;
  result?: Result;
}

export function Form({ sprite }: { sprite: OpenSprite }) {
  const job = useJob();
  const last = useSignal<Ending>();
  const button = useRef<HTMLButtonElement>(null);
  const forecast = useComputed(() => foresee(partsOf(library.selected), options.value)).value;

  const start = () =>
    job.start(async (signal, onProgress) => {
      const of = options.value;
      last.value = { of };
      // Enter in a field starts it too, and the fields are about to be disabled.
      button.current?.focus();
      const result = await exportInWorker(await castsToExport(), of, signal, onProgress);
      last.value = { of, result };
      download(result.blob, result.name);
    });

  const isCurrent = last.value?.of === options.value;
  const result = isCurrent ? last.value?.result : undefined;
  const error =
    (isCurrent && job.error.value) || (forecast.error && `${capitalised(forecast.error)}.`);
  const busy = job.isRunning;
  return (
    <form
      class="export"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) job.cancel();
        else void start();
      }}
    >
      <Picture sprite={sprite} file={result?.blob} />
      <fieldset disabled={busy} aria-label="Options">
        <Formats isStage={sprite.showsStage} />
        {sprite.stage ? (
          <StageFields frames={sprite.stage.parts[0]?.sprite.summary.animations[0]?.frames ?? 1} />
        ) : (
          <Fields summary={sprite.summary} />
        )}
      </fieldset>
      <div class="export-foot">
        {result && <Remarks result={result} />}
        <div class="export-status" role="status">
          {busy ? (
            <progress aria-label="Exporting" value={job.share.value} />
          ) : error ? (
            <span class="error">{error}</span>
          ) : result ? (
            <span>
              <button
                type="button"
                class="link"
                title="Download again"
                onClick={() => download(result.blob, result.name)}
              >
                <Icon name="tick" />
                <span>{result.name}</span>
              </button>{" "}
              <span class="quiet">{result.description}</span>
            </span>
          ) : (
            <span class="quiet">{forecast.text}</span>
          )}
        </div>
        <button
          ref={button}
          type="submit"
          class={busy ? "export-cancel" : "primary"}
          onClick={ignoreRepeat}
        >
          {busy ? "Cancel" : isConversion(options.value) ? "Convert" : "Export"}
        </button>
      </div>
    </form>
  );
}

function Remarks({ result: { failures, notes } }: { result: Result }) {
  const remarks = [
    ...failures.map((failure) => ["warning", `Left out ${failure}.`] as const),
    ...notes.map((note) => ["note", note] as const),
  ];
  if (remarks.length === 0) return null;
  return (
    <ul class="export-remarks" aria-label="Remarks" tabIndex={0}>
      {remarks.slice(0, MOST_REMARKS).map(([kind, text], index) => (
        <li key={index}>
          <span class={kind}>
            <Icon name={kind} />
          </span>
          {text}
        </li>
      ))}
      {remarks.length > MOST_REMARKS && <li>And {remarks.length - MOST_REMARKS} more.</li>}
    </ul>
  );
}

/** What an export will write, or why it would be refused. Only one sprite is measured. */
function foresee(parts: Part[], wanted: OutputOptions) {
  if (choices.value.what === "library")
    return { text: `${counted(spriteCount(), "sprite")}, in a zip` };
  if (isConversion(wanted)) return { text: "The definition and its images, in a zip" };
  // The browser's own message says more of a frame's number, which the core counts from 0.
  if ((wanted.from ?? 0) < 0 || (wanted.to ?? Infinity) < (wanted.from ?? 0)) return {};
  try {
    const handles = parts.flatMap(({ sprite: { handle }, role }) =>
      handle ? { handle, role } : [],
    );
    return {
      text: describe(
        withExporter(handles, (it) => it.estimate(wanted)),
        wanted,
      ),
    };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

function describe({ files, size, frames, duration }: Estimate, wanted: OutputOptions) {
  const { all, crop, maxBytes } = wanted;
  const facts = [
    files > 1 && counted(files, "file"),
    `${crop || maxBytes || (all && files > 1) ? "up to " : ""}${size.join(" × ")} px`,
    counted(frames, "frame"),
    files === 1 && duration && seconds(duration),
    maxBytes && `at most ${byteSize(maxBytes)}${files > 1 ? " each" : ""}`,
  ];
  return capitalised(facts.filter(Boolean).join(" · "));
}
