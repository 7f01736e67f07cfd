import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { byteSize } from "../../export/words";
import { FOLDERS } from "../../gallery/folders";
import { fetchElement } from "../embed/element";
import { DownloadBundle } from "../jobs/download-bundle";
import { runJob } from "../jobs/run";
import { Dialog } from "../parts/Dialog";
import { download } from "../parts/download";
import { Icon } from "../parts/Icon";
import { capitalised } from "../words";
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
  const [title, fault] = [useSignal(""), useSignal("")];
  const [share, result] = [useSignal<number>(), useSignal<Result>()];
  const control = useRef<AbortController>(null);
  useEffect(() => () => control.current?.abort(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (share.value !== undefined) return control.current?.abort();
    const { signal } = (control.current = new AbortController());
    [share.value, result.value, fault.value] = [0, undefined, ""];
    void make(root, title.value.trim(), signal, (done) => (share.value = done))
      .then((made) => ((result.value = made), download(made.blob, made.name)))
      .catch((error: unknown) => {
        if (!signal.aborted) fault.value = capitalised(reasonOf(error).replace(/\.?$/, "."));
      })
      .finally(() => (share.value = undefined));
  };
  const [isBusy, made] = [share.value !== undefined, result.value];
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
        <div class="gallery-end">
          <div role="status">
            {isBusy && <progress aria-label="Making the gallery" value={share.value} />}
            {fault.value && <span class="error">{fault.value}</span>}
            {made && (
              <>
                <button type="button" class="link" onClick={() => download(made.blob, made.name)}>
                  {made.name}
                </button>
                <small>
                  {made.contents}, {byteSize(made.blob.size)}
                </small>
              </>
            )}
          </div>
          <button type="submit" class={isBusy ? "" : "primary"}>
            {isBusy ? "Cancel" : "Download"}
          </button>
        </div>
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
