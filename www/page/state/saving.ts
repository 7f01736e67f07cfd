// Saves edited files: in place where there is a handle, and otherwise as a download.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { signal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { fileHandle, rootOf } from "../handles";
import { download } from "../parts/download";
import { counted, some } from "../words";
import { ask } from "./asking";
import { type Draft, drafts, isSame, markSaved, unsaved } from "./drafts";
import { remark } from "./editing";
import { notify } from "./status";

type Entry = [path: string, draft: Draft];

const INSTEAD = "Download a copy";
const WRITING = { mode: "readwrite" } as const;

export const saving = signal(false);

/** Saves every changed file. One that fails keeps its edits. */
export async function save(): Promise<void> {
  if (saving.peek()) return;
  saving.value = true;
  const written: string[] = [];
  const copies: Entry[] = [];
  let declined = false;
  try {
    for (const [path, draft] of drafts.peek()) {
      if (!unsaved.peek().includes(path)) continue;
      // Once one file goes as a copy, the rest join it without more questions.
      const result: string = declined ? INSTEAD : await writeOrAsk(path, draft);
      if (result === "Cancel" || result === "Keep editing") break;
      declined ||= result === INSTEAD;
      if (result === "Written") written.push(fileName(path));
      else copies.push([path, draft]);
    }
    const name = copies.length > 0 && (await downloadAll(copies));
    const done = [written.length > 0 && `Saved ${some(written)}.`, name && `Downloaded ${name}.`];
    remark.value = done.filter(Boolean).join(" ");
  } catch (error) {
    notify(`The save failed, and your edits are still here: ${reasonOf(error)}`);
  } finally {
    saving.value = false;
  }
}

async function writeOrAsk(path: string, draft: Draft) {
  const root = await rootOf(path);
  if (!root) return "No handle";
  try {
    if ((await root.queryPermission(WRITING)) !== "granted") {
      const answer = await ask({
        title: "Save in place?",
        text: `To change ${fileName(path)} where it is, the browser will ask for your permission.`,
        answers: ["Cancel", INSTEAD, "Save in place"],
        suggested: "Save in place",
      });
      if (answer !== "Save in place") return answer;
      const state = await root.requestPermission(WRITING);
      if (state !== "granted") throw new Error("The browser was not allowed to change it.");
    }
    return await write(path, draft);
  } catch (error) {
    return ask({
      title: "The save failed",
      text: `${fileName(path)} could not be written, and your edits are still here. ${reasonOf(error)}`,
      answers: ["Keep editing", INSTEAD],
    });
  }
}

async function write(path: string, { saved, bytes }: Draft) {
  const handle = await fileHandle(path, saved === undefined);
  const present = new Uint8Array(await (await handle.getFile()).arrayBuffer());
  const doubt = !isSame(saved ?? new Uint8Array(), present)
    ? "was changed by another program since it was opened here."
    : legacyHookDecode(present).includes("\uFFFD") &&
      "has bytes that could not be read as text, shown as �. Those you did not type over are kept.";
  if (doubt) {
    const answer = await ask({
      title: "Overwrite the file?",
      text: `${fileName(path)} ${doubt}`,
      answers: ["Cancel", INSTEAD, "Overwrite"],
    });
    if (answer !== "Overwrite") return answer;
  }
  // The browser writes to a temporary file, and swaps it in on closing.
  await new Blob([bytes]).stream().pipeTo(await handle.createWritable());
  markSaved(path, bytes);
  return "Written";
}

/** Downloads one file, or a zip of several. Gives its name. */
async function downloadAll(entries: Entry[]): Promise<string> {
  const [path, only] = entries.length === 1 ? (entries[0] as Entry) : [];
  const name = path ? fileName(path) : `${counted(entries.length, "edited file")}.zip`;
  const bytes = only?.bytes ?? (await zipped(entries));
  // With a type that it knows, a browser may add an extension of its own.
  download(new Blob([bytes], { type: "application/octet-stream" }), name);
  for (const [path, draft] of entries) markSaved(path, draft.bytes);
  return name;
}

async function zipped(entries: Entry[]) {
  const { zipSync } = await import("fflate");
  // Files that all came from one zip go back under the paths that they had in it.
  const source = /^[^/]+\.zip\//i.exec(entries[0]?.[0] ?? "")?.[0] ?? "";
  const cut = entries.every(([path]) => path.startsWith(source)) ? source.length : 0;
  const named = entries.map(([path, { bytes }]) => [path.slice(cut), bytes] as const);
  return zipSync(Object.fromEntries(named));
}
