// What there is to say of a character that has been made, which is open behind the dialog.

import type { StageEngine } from "#wasm";
import { useEffect, useRef } from "preact/hooks";
import type { WrittenCharacter } from "../../export/character";
import "../jobs/jobs.css";
import { Icon } from "../parts/Icon";
import { Preview } from "../parts/Preview";
import { showOnStage } from "../stage/show";
import { counted, some } from "../words";
import { edits, layout, library, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { ENGINES } from "./Fields";
import { Thumbnail } from "./Thumbnail";

export interface Made extends WrittenCharacter {
  name: string;
  engine: StageEngine;
  /** Its path among the open files. */
  path: string;
}

export function Result({ made, onClose }: { made: Made; onClose: () => void }) {
  const { name, engine, path, files, definition, notes, lost, doubtful } = made;
  const sprite = library.at(path);
  const edit = useRef<HTMLButtonElement>(null);
  useEffect(() => edit.current?.focus({ preventScroll: true }), []);
  const top = path.slice(0, -definition.length);
  const icon = files.find((file) => file.path.includes("/icons/"));
  const isUnsaved = edits.unsaved.includes(path);
  // Saving takes every changed file, which would be a surprise here if there were others.
  const isAlone = edits.unsaved.every((own) => own.startsWith(top));
  const leave = (act: () => void) => () => (onClose(), act());
  return (
    <div class="made">
      <div class="made-art checker">
        {sprite && <Preview parts={sprite.cast} animation={sprite.summary.start} />}
        {icon && <Thumbnail file={top + icon.path} side={96} />}
      </div>
      <p role="status">
        <strong>{name}</strong> is ready for {ENGINES[engine]}.{" "}
        {isUnsaved
          ? `Its ${counted(files.length, "file")} are open, and not saved yet.`
          : "Unzip the download into the game's mods folder."}
      </p>
      {doubtful.length > 0 && (
        <p class="made-remark">
          <span class="warning">
            <Icon name="warning" />
          </span>
          Check the offsets of {some(doubtful, 12)}: the feet do not look like the idle's.
        </p>
      )}
      <Remarks title="Not kept" kind="warning" lines={lost} />
      <Remarks title="Notes" kind="note" lines={notes} />
      <div class="job-foot answers">
        {isAlone && (
          <button
            type="button"
            class="outlined"
            disabled={!isUnsaved}
            onClick={() => void workspace.saver.save()}
          >
            Download zip
          </button>
        )}
        <button
          type="button"
          class="outlined"
          onClick={leave(() => sprite && inBackground(showOnStage(sprite)))}
        >
          Show on a stage
        </button>
        <button
          ref={edit}
          type="button"
          class="primary"
          onClick={leave(() => layout.set({ tab: "Edit" }))}
        >
          Edit
        </button>
      </div>
    </div>
  );
}

function Remarks(props: { title: string; kind: "warning" | "note"; lines: string[] }) {
  const { title, kind, lines } = props;
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line} class="made-remark">
            <span class={kind}>
              <Icon name={kind} />
            </span>
            {line}
          </li>
        ))}
      </ul>
    </section>
  );
}
