import { useEffect, useMemo, useState } from "preact/hooks";
import { Project } from "../core/project";
import { GivenStore } from "../core/store";
import { pick } from "./Header";
import { painted } from "./parts/background";
import { Preview } from "./parts/Preview";
import { filesOf, type Sample, SAMPLES } from "./samples";
import { readItem, selectedPath } from "./state/library";
import type { Part } from "./state/look";
import { openFiles } from "./state/opening";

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

const previews = new Map<Sample, Promise<Part[]>>();

/** Reads a sample for its card, apart from the user's files. */
async function readPreview(sample: Sample): Promise<Part[]> {
  const project = new Project(new GivenStore());
  for (const [path, file] of filesOf(sample)) {
    project.store.put(path, file);
    project.files.add(path);
  }
  const paths = [sample.path, ...(sample.layers ?? [])];
  const items = await Promise.all(paths.map((path) => readItem(path, project)));
  return items.map((item) => ({ item, swaps: [] }));
}

function SampleCard({ sample }: { sample: Sample }) {
  const [parts, setParts] = useState<Part[]>([]);
  useEffect(() => {
    const preview = previews.get(sample) ?? readPreview(sample);
    previews.set(sample, preview);
    void preview.then(setParts);
  }, [sample]);
  const settings = useMemo(() => ({ facing: sample.facing, smooth: true }), [sample]);
  const item = parts[0]?.item;
  const animation = item?.handle.resolve(sample.animation ?? "") ?? item?.summary.start ?? 0;
  const open = async () => {
    await openFiles(filesOf(sample));
    selectedPath.value = sample.path;
  };
  return (
    <button type="button" class="card" onClick={() => void open()}>
      <span {...painted("card-art", item?.summary.isText ? "#000000" : "checker")}>
        {item && <Preview parts={parts} animation={animation} settings={settings} />}
      </span>
      <strong>{sample.title}</strong>
      <span class="quiet">{sample.game}</span>
    </button>
  );
}
