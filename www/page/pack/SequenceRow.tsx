import type { FrameSequence } from "#wasm";
import { fileName } from "../../core/paths";
import { Thumbnail } from "../make/Thumbnail";
import { capitalised, counted, rounded } from "../words";

/** What the user has changed of one animation. */
export interface Choice {
  name?: string;
  isLeftOut?: boolean;
}

interface Props {
  sequence: FrameSequence;
  choice: Choice;
  onChoose: (choice: Choice) => void;
  /** The size of its file's cells as the user typed it, if that file could be cut. */
  grid: string | undefined;
  onGrid: (grid: string) => void;
}

/** One animation that was found among the images. */
export function SequenceRow({ sequence, choice, onChoose, grid, onGrid }: Props) {
  const { name, files, frames, size, fps, problem, layout } = sequence;
  const file = fileName(files[0] ?? "");
  const facts = [counted(frames, "frame"), size.join(" × "), fps && `${rounded(fps)} fps`];
  return (
    <li class={choice.isLeftOut ? "left-out" : ""}>
      <label>
        <input
          type="checkbox"
          aria-label={`Include ${name}`}
          checked={!choice.isLeftOut}
          onChange={() => onChoose({ isLeftOut: !choice.isLeftOut })}
        />
        <Thumbnail file={files[0] ?? ""} side={40} />
      </label>
      <div>
        <input
          type="text"
          aria-label={`Name for ${name}`}
          title={file}
          required
          disabled={choice.isLeftOut}
          spellcheck={false}
          autocapitalize="off"
          value={choice.name ?? name}
          onInput={(event) => onChoose({ name: event.currentTarget.value })}
        />
        {grid !== undefined && (
          <input
            type="text"
            class="cut"
            aria-label={`Size of a frame in ${file}`}
            title="To cut a strip or a grid, give the size of one frame, such as 32x48"
            placeholder={layout === "cells" ? size.join("x") : "Cut: 32x32"}
            disabled={choice.isLeftOut}
            autocapitalize="off"
            defaultValue={grid}
            onChange={(event) => onGrid(event.currentTarget.value)}
          />
        )}
        {problem !== null && !choice.isLeftOut ? (
          <small class="error">{capitalised(problem)}.</small>
        ) : (
          <small class="quiet">{problem === null ? facts.filter(Boolean).join(" · ") : file}</small>
        )}
      </div>
    </li>
  );
}
