import { openNew } from "../edit/New";
import { pick } from "../Header";
import { RootList } from "../library/RootList";
import { painted } from "../parts/background";
import { Icon, type IconName } from "../parts/Icon";
import { filesIn, foldersOf, type Sample, SAMPLES, SINGERS } from "../samples";
import { layout, library, roots, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { SampleArt } from "./SampleArt";
import "./welcome.css";

interface Job {
  icon: IconName;
  title: string;
  how: string;
  start: () => void;
}

const JOBS: Job[] = [
  {
    icon: "eye",
    title: "Preview a sprite",
    how: "Open it with its images",
    start: () => pick("files"),
  },
  {
    icon: "tick",
    title: "Check a mod",
    how: "Find what is broken",
    // On a phone, a mod is nearly always a zip.
    start: () => pick(matchMedia("(pointer: coarse)").matches ? "files" : "folder"),
  },
  {
    icon: "add",
    title: "Make a character",
    how: "Start from your drawings",
    start: () => openNew("character"),
  },
  {
    icon: "camera",
    title: "Make a GIF",
    how: "Open a sprite, then Export",
    start: () => pick("files"),
  },
];

/** The first visit: what can be done, and a sample of each format. */
export function Welcome() {
  return (
    <main class="welcome">
      <h2>Drop a sprite here to see it move as its game will draw it.</h2>
      <p class="games quiet">
        For Friday Night Funkin' (Psych, V&#8209;Slice and Codename), SuperTux, Dragonfly and
        WeiNGINE.
      </p>
      <p>
        <button type="button" class="primary" onClick={() => pick("files")}>
          Choose files
        </button>
      </p>
      <p class="quiet">Files, folders or zips. Nothing is uploaded.</p>
      {!library.isShowing && roots.list.some(({ isGame }) => isGame) && <RootList />}
      <ul class="jobs" aria-label="What you can do">
        {JOBS.map(({ icon, title, how, start }) => (
          <li key={title}>
            <button type="button" onClick={start}>
              <Icon name={icon} />
              <strong>{title}</strong>
              <span class="quiet">{how}</span>
            </button>
          </li>
        ))}
      </ul>
      <h3>Or try a sample</h3>
      <ul class="samples" aria-label="Samples">
        {SAMPLES.map((sample) => (
          <li key={sample.path}>
            <button type="button" class="card" onClick={() => inBackground(open(sample))}>
              <span {...painted("card-art", sample.background ?? "checker")}>
                <img class="preview" src={sample.still} alt="" />
                <SampleArt sample={sample} />
              </span>
              <strong>{sample.title}</strong>
              <span class="quiet">{sample.game}</span>
            </button>
          </li>
        ))}
      </ul>
    </main>
  );
}

async function open(sample: Sample): Promise<void> {
  const { path, singer } = sample;
  // The singer may be open already, with edits.
  const folders = foldersOf(sample).slice(singer && library.entries.has(singer) ? 1 : 0);
  await workspace.opener.deliver(
    folders.map((root) => ({ root, loose: false, files: filesIn(root) })),
  );
  const opened = await workspace.select(path);
  if (opened && singer) {
    const { stageOf } = await import("../stage/model");
    for (const role of SINGERS) stageOf(opened).pick(role, singer);
  }
  layout.set({ showsSamples: false });
}
