import type { Options } from "#wasm";
import { useEffect, useMemo, useState } from "preact/hooks";
import { projectOf } from "../core/bundle";
import { Scope } from "../core/scope";
import { pick } from "./Header";
import { RootList } from "./library/RootList";
import { painted } from "./parts/background";
import { Preview } from "./parts/Preview";
import { filesIn, foldersOf, type Sample, SAMPLES } from "./samples";
import { coreReady } from "./start/core";
import { layout, library, type Part, roots, workspace } from "./workspace";
import { readVersion } from "./workspace/read";
import { inBackground } from "./workspace/traps";

const SINGERS = ["opponent", "player"] as const;
/** A stage is cropped to its card. */
const FILLS = { fit: "cover", margin: 0 } as const;

/** The first visit: what to do, and a playing sample of each format. */
export function Welcome() {
  return (
    <main class="welcome">
      <h2>Drop a sprite here to see it move as its game will draw it.</h2>
      <p>
        <button type="button" class="primary" onClick={() => pick("files")}>
          Choose files
        </button>
      </p>
      <p class="quiet">Files, folders or zips. Nothing is uploaded.</p>
      {!library.isShowing && roots.list.some(({ isGame }) => isGame) && <RootList />}
      <ul class="samples" aria-label="Samples">
        {SAMPLES.map((sample) => (
          <li key={sample.path}>
            <SampleCard sample={sample} />
          </li>
        ))}
      </ul>
    </main>
  );
}

/** Reads a sample for its card, apart from the user's files. It is kept until `scope` closes. */
async function readPreview(sample: Sample, scope: Scope): Promise<Part[]> {
  const project = projectOf(foldersOf(sample).flatMap(filesIn), scope, "samples");
  const read = async (path: string, options?: Options) => {
    const sprite = await readVersion(project, path, options);
    scope.defer(() => sprite.handle.free());
    return { sprite, swaps: [] };
  };
  const parts = await Promise.all([sample.path, ...(sample.layers ?? [])].map((it) => read(it)));
  const { singer } = sample;
  if (!singer || scope.closed) return parts;
  const cast = SINGERS.map(async (role) => ({
    ...(await read(singer, parts[0]?.sprite.handle.castOptions(role, singer))),
    role,
  }));
  return [...parts, ...(await Promise.all(cast))];
}

function SampleCard({ sample }: { sample: Sample }) {
  const [parts, setParts] = useState<Part[]>([]);
  useEffect(() => {
    const scope = new Scope();
    inBackground(coreReady.then(() => readPreview(sample, scope)).then(setParts));
    return () => scope.close();
  }, [sample]);
  const settings = useMemo(
    () => ({ facing: sample.facing, smooth: true, ...(sample.singer && FILLS) }),
    [sample],
  );
  const sprite = parts[0]?.sprite;
  const animation = sprite?.handle?.resolve(sample.animation ?? "") ?? sprite?.summary.start ?? 0;
  const open = async () => {
    const { path, singer } = sample;
    // The singer may be open already, with edits.
    const folders = foldersOf(sample).slice(singer && library.entries.has(singer) ? 1 : 0);
    await workspace.opener.deliver(
      folders.map((root) => ({ root, loose: false, files: filesIn(root) })),
    );
    const opened = await workspace.select(path);
    if (opened && singer) {
      const { stageOf } = await import("./stage/model");
      for (const role of SINGERS) stageOf(opened).pick(role, singer);
    }
    layout.set({ showsSamples: false });
  };
  return (
    <button type="button" class="card" onClick={() => inBackground(open())}>
      <span {...painted("card-art", sprite?.summary.isText ? "#000000" : "checker")}>
        {sprite && <Preview parts={parts} animation={animation} settings={settings} />}
      </span>
      <strong>{sample.title}</strong>
      <span class="quiet">{sample.game}</span>
    </button>
  );
}
