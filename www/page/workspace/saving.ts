// Saves edited files: in place where there is a handle, and otherwise as a download.

import { fileKind } from "#wasm";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { signal } from "@preact/signals";
import type { Zippable } from "fflate";
import { reasonOf } from "../../core/errors";
import { fileName, withoutExtension } from "../../core/paths";
import { droppedFor, fileHandle } from "../handles";
import { download } from "../parts/download";
import { counted, some } from "../words";
import { type EditedFile, isSame } from "./edited-files";
import type { Workspace } from "./workspace";

type Entry = [path: string, file: EditedFile];

const INSTEAD = "Download a copy";

const isText = (path: string) => fileKind(path) !== "image";

export class Saver {
  readonly #workspace: Workspace;
  readonly #isSaving = signal(false);

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get isSaving(): boolean {
    return this.#isSaving.value;
  }

  /** Saves every changed file. One that fails keeps its edits. */
  async save(): Promise<void> {
    const { edits, questions, status, typing } = this.#workspace;
    typing.commit();
    if (this.isSaving) return;
    this.#isSaving.value = true;
    const written: string[] = [];
    const copies: Entry[] = [];
    let declined = false;
    try {
      // What was being typed may have led to a question.
      await questions.answered();
      const fresh = edits.changed.filter(([path]) => edits.unsaved.includes(path));
      const copied = edits.changed.filter((entry) => !fresh.includes(entry));
      if (!(await this.#allowsEmpty(edits.changed))) return;
      for (const [path, file] of [...fresh, ...copied]) {
        // One that has been downloaded goes along with newer edits only if it can be written.
        const isExtra = fresh.length > 0 && !edits.unsaved.includes(path);
        if (isExtra && (declined || (await droppedFor(path)?.access()) !== "granted")) continue;
        // Once one file goes as a copy, the rest join it without more questions.
        const result: string = declined ? INSTEAD : await this.#writeOrAsk(path, file);
        if (result === "Cancel" || result === "Keep editing") break;
        declined ||= result === INSTEAD;
        if (result === "Written") written.push(fileName(path));
        else copies.push([path, file]);
      }
      const name = copies.length > 0 && (await this.#downloadAll(copies));
      const done = [written.length > 0 && `Saved ${some(written)}.`, name && `Downloaded ${name}.`];
      if (done.some(Boolean)) status.done(done.filter(Boolean).join(" "));
    } catch (error) {
      status.warn(`The save failed, and your edits are still here: ${reasonOf(error)}`);
    } finally {
      this.#isSaving.value = false;
    }
  }

  async #allowsEmpty(entries: readonly Entry[]): Promise<boolean> {
    const empty = entries.filter(
      ([path, { bytes }]) => isText(path) && legacyHookDecode(bytes).trim() === "",
    );
    if (empty.length === 0) return true;
    const answer = await this.#workspace.questions.ask({
      title: "Save an empty file?",
      text: `All the text of ${some(empty.map(([path]) => fileName(path)))} has been deleted. Undo brings it back.`,
      answers: ["Keep editing", "Save it empty"],
    });
    return answer === "Save it empty";
  }

  async #writeOrAsk(path: string, file: EditedFile) {
    const dropped = droppedFor(path);
    const access = await dropped?.access();
    if (!dropped || access === "none") return "No handle";
    try {
      if (access === "ask") {
        const how = dropped.folder
          ? `choose the folder ${dropped.folder} when the browser asks`
          : "the browser will ask for your permission";
        const answer = await this.#workspace.questions.ask({
          title: "Save in place?",
          text: `To change ${fileName(path)} where it is, ${how}.`,
          answers: ["Cancel", INSTEAD, "Save in place"],
          suggested: "Save in place",
        });
        if (answer !== "Save in place") return answer;
        await dropped.askForAccess();
      }
      return await this.#write(path, file);
    } catch (error) {
      return this.#workspace.questions.ask({
        title: "The save failed",
        text: `${fileName(path)} could not be written, and your edits are still here. ${reasonOf(error)}`,
        answers: ["Keep editing", INSTEAD],
      });
    }
  }

  async #write(path: string, { saved, bytes }: EditedFile) {
    const handle = await fileHandle(path, saved === undefined);
    const present = new Uint8Array(await (await handle.getFile()).arrayBuffer());
    const isExpected = isSame(saved ?? new Uint8Array(), present) || isSame(bytes, present);
    const doubt = !isExpected
      ? saved
        ? "was changed by another program since it was opened here."
        : "is new here, but the folder already has a file of that name."
      : isText(path) &&
        legacyHookDecode(present).includes("\uFFFD") &&
        "has bytes that could not be read as text, shown as �. Those you did not type over are kept.";
    if (doubt) {
      const answer = await this.#workspace.questions.ask({
        title: "Overwrite the file?",
        text: `${fileName(path)} ${doubt}`,
        answers: ["Cancel", INSTEAD, "Overwrite"],
      });
      if (answer !== "Overwrite") return answer;
    }
    // The browser writes to a temporary file, and swaps it in on closing.
    await new Blob([bytes]).stream().pipeTo(await handle.createWritable());
    this.#workspace.edits.mark(path, "saved", bytes);
    return "Written";
  }

  /** Downloads one file, or a zip of several. Gives its name. */
  async #downloadAll(entries: Entry[]): Promise<string> {
    const [path, only] = entries.length === 1 ? (entries[0] as Entry) : [];
    const name = path ? fileName(path) : `${zipName(entries)}.zip`;
    const bytes = only?.bytes ?? (await zipped(entries));
    // With a type that it knows, a browser may add an extension of its own.
    download(new Blob([bytes], { type: "application/octet-stream" }), name);
    for (const [path, file] of entries) {
      const hasPlace = ((await droppedFor(path)?.access()) ?? "none") !== "none";
      this.#workspace.edits.mark(path, hasPlace ? "copied" : "saved", file.bytes);
    }
    return name;
  }
}

/** Files that all belong to one definition are named after it. */
function zipName(entries: Entry[]): string {
  const [owner, ...others] = new Set(entries.map(([path, { owner }]) => owner ?? path));
  if (owner === undefined || others.length > 0) return counted(entries.length, "edited file");
  return withoutExtension(fileName(owner));
}

async function zipped(entries: Entry[]) {
  const { zipSync } = await import("fflate");
  // Files that all came from one zip go back under the paths that they had in it.
  const source = /^[^/]+\.zip\//i.exec(entries[0]?.[0] ?? "")?.[0] ?? "";
  const cut = entries.every(([path]) => path.startsWith(source)) ? source.length : 0;
  const named: Zippable = {};
  for (const [path, { bytes }] of entries) {
    named[path.slice(cut)] = [bytes, { level: isText(path) ? 6 : 0 }];
  }
  return zipSync(named);
}
