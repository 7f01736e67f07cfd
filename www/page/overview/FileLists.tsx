// The parts of the overview that list files by name.

import type { RootInfo } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { Path } from "../parts/Path";
import { library, roots, workspace } from "../workspace";
import type { ModReview } from "../workspace/reviews";
import { inBackground } from "../workspace/traps";
import { Fold } from "./Fold";
import { remembered } from "./remembered";

const AT_A_TIME = 100;

interface Props {
  root: RootInfo;
  review: ModReview;
}

/** "412 MB", in the units of `check`. */
export function memory(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  if (megabytes < 0.1) return "under 0.1 MB";
  return `${megabytes.toLocaleString("en", { maximumFractionDigits: megabytes < 10 ? 1 : 0 })} MB`;
}

/** The weeks, charts, levels and settings, each of which opens as text. */
export function Documents({ root, review }: Props) {
  const documents = review.documents.filter(({ path }) => !library.entries.has(path));
  if (documents.length === 0) return null;
  const rows = documents.map(({ path, kind }) => ({ path, detail: kind.replace("-", " ") }));
  return (
    <Fold
      title={root.layout === "supertux" ? "Levels and other files" : "Songs and other files"}
      detail={documents.length.toLocaleString("en")}
      isOpen={remembered(root, "documents", library.reviews.entriesOf(root.path).length === 0)}
    >
      <FileList root={root} rows={rows} />
    </Fold>
  );
}

export function LargestSheets({ root, review: { textures } }: Props) {
  if (!textures?.images) return null;
  const rows = textures.largest.map(({ path, width, height, bytes }) => ({
    path,
    detail: `${width} × ${height} · ${memory(bytes)}`,
  }));
  return (
    <Fold title="Largest sheets" isOpen={remembered(root, "largest", true)}>
      <p class="quiet">
        The mod's images take {memory(textures.textureBytes)} of memory if the game loads them all.
      </p>
      <FileList root={root} rows={rows} />
    </Fold>
  );
}

export function UnusedImages({ root, review }: Props) {
  if (!review.textures?.images) return null;
  return (
    <Fold title="Unused images" isOpen={remembered(root, "unused", false)}>
      <Unused root={root} />
    </Fold>
  );
}

function Unused({ root }: { root: RootInfo }) {
  const paths = useComputed(() => library.reviews.unusedImages(root.path)).value;
  return (
    <>
      <p class="quiet">
        {paths.length === 0
          ? "Every image seems to be used."
          : "Nothing seems to use these. A script may still work out a name, so check before you delete one."}
      </p>
      <FileList root={root} rows={paths.map((path) => ({ path }))} />
    </>
  );
}

/** Opens a file, or else the sprite or the numbered run that it is part of. */
async function open(path: string): Promise<void> {
  const runOf = () =>
    [...library.entries.values()].find(
      (it) => it.kind === "image" && roots.catalogue.uses(it.path).includes(path),
    );
  const shown = library.userOf(path) ?? runOf()?.path;
  if (shown !== undefined) await workspace.select(shown);
}

function FileList({ root, rows }: { root: RootInfo; rows: { path: string; detail?: string }[] }) {
  const shown = useSignal(AT_A_TIME);
  const rest = rows.length - shown.value;
  return (
    <>
      <ul class="file-list">
        {rows.slice(0, shown.value).map(({ path, detail }) => (
          <li key={path}>
            <button type="button" onClick={() => inBackground(open(path))}>
              <span>
                <Path path={path.slice(root.path.length + 1)} />
              </span>
              <small>{detail}</small>
            </button>
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <button type="button" class="link more" onClick={() => (shown.value += 4 * AT_A_TIME)}>
          Show more ({rest.toLocaleString("en")} left)
        </button>
      )}
    </>
  );
}
