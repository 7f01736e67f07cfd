import { useSignal } from "@preact/signals";
import { byteSize } from "../../export/words";
import { FOLDERS } from "../../gallery/folders";
import { fetchElement } from "../embed/element";
import { DownloadBundle } from "../jobs/download-bundle";
import { JobFoot } from "../jobs/JobFoot";
import { runJob } from "../jobs/run";
import { useJob } from "../jobs/use-job";
import { ignoreRepeat } from "../parts/clicks";
import { Dialog } from "../parts/Dialog";
import { download } from "../parts/download";
import { Icon } from "../parts/Icon";
import { library } from "../workspace";
import "./share.css";

/** The share of the progress that the worker takes. Zipping takes the rest. */
const BUILDING = 0.85;
const MOST_NOTES = 50;

interface Result {
  blob: Blob;
  name: string;
  contents: string;
  notes: string[];
}

/** Makes a mod's gallery, as a zip. */
export function Share({ root, onClose }: { root: string; onClose: () => void }) {
  const [title, result, job] = [useSignal(""), useSignal<Result>(), useJob()];
  const submit = (event: Event) => {
    event.preventDefault();
    if (job.isRunning) return job.cancel();
    result.value = undefined;
    void job.start(async (signal, onProgress) => {
      const made = (result.value = await make(root, title.value.trim(), signal, onProgress));
      download(made.blob, made.name);
    });
  };
  const made = result.value;
  const status = made && (
    <>
      <button type="button" class="link" onClick={() => download(made.blob, made.name)}>
        {made.name}
      </button>
      <small>
        {made.contents}, {byteSize(made.blob.size)}
      </small>
    </>
  );
  return (
    <Dialog title="Share a gallery" onClose={onClose}>
      <form class="gallery-form" onSubmit={submit}>
        <p>
          Make a small website that shows this mod's characters, stages and sprites, with your
          edits. Visitors can search it, play each one and link to it.
        </p>
        <label>
          Title
          <input
            type="text"
            value={title.value}
            placeholder="The mod's name"
            onInput={(event) => (title.value = event.currentTarget.value)}
          />
        </label>
        <p class="quiet">
          Upload the zip to itch.io as an HTML project, or unpack it on any web host, such as GitHub
          Pages or Neocities. It holds the sprites' own files, so anyone can save them.
        </p>
        {made && made.notes.length > 0 && (
          <ul aria-label="Remarks" tabIndex={0}>
            {made.notes.slice(0, MOST_NOTES).map((note, index) => (
              <li key={index}>
                <span class="warning">
                  <Icon name="warning" />
                </span>
                {note}
              </li>
            ))}
            {made.notes.length > MOST_NOTES && <li>And {made.notes.length - MOST_NOTES} more.</li>}
          </ul>
        )}
        <JobFoot job={job} label="Making the gallery" status={status}>
          <button type="submit" class={job.isRunning ? "" : "primary"} onClick={ignoreRepeat}>
            {job.isRunning ? "Cancel" : "Download"}
          </button>
        </JobFoot>
      </form>
    </Dialog>
  );
}

async function make(
  root: string,
  title: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Result> {
  const name = root.replace(/\.zip$/i, "") || "Sprites";
  const open = [...library.entries.keys()].flatMap((path) => library.at(path) ?? []);
  const readings = new Map(open.map(({ path, options }) => [path, options]));
  const request = { root, name, title, readings };
  const built = await runJob("gallery", request, signal, (done) => onProgress(BUILDING * done));
  const player = await fetchElement(built.needs, signal);
  const files = built.files.concat(player.map(([own, blob]) => [`${FOLDERS.player}/${own}`, blob]));
  const bundle = new DownloadBundle();
  for (const [done, [name, blob]] of files.entries()) {
    signal.throwIfAborted();
    onProgress(BUILDING + ((1 - BUILDING) * done) / files.length);
    const facts = { name, type: blob.type, size: null, duration: null, group: name, last: true };
    await bundle.add(facts, blob);
  }
  return { ...built, ...(await bundle.close(`${name}-gallery`)) };
}
