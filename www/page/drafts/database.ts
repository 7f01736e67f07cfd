// The drafts in IndexedDB.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Draft, type NeededFile, VERSION } from "./format";
import { DATABASE } from "./name";

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  files: { key: [draft: string, path: string]; value: NeededFile };
}

let database: IDBPDatabase<Schema> | undefined;
let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Those that this release can read, the latest first. Any others are left alone. */
export async function readDrafts(): Promise<Draft[]> {
  const all = await (await open()).getAll("drafts");
  return all.filter(({ version }) => version === VERSION).sort((a, b) => b.time - a.time);
}

export async function readDraft(id: string): Promise<[Draft | undefined, NeededFile[]]> {
  const opened = await open();
  return Promise.all([opened.get("drafts", id), opened.getAll("files", filesOf(id))]);
}

export function putDraft(draft: Draft): Promise<void> {
  return write(({ drafts }) => [drafts.put(draft)]);
}

export function putFiles(needed: NeededFile[]): Promise<void> {
  return write(({ files }) => needed.map((file) => files.put(file)));
}

export function deleteDraft(id: string): Promise<void> {
  return write(({ drafts, files }) => [drafts.delete(id), files.delete(filesOf(id))]);
}

function begin(database: IDBPDatabase<Schema>) {
  const transaction = database.transaction(["drafts", "files"], "readwrite");
  const [drafts, files] = [transaction.objectStore("drafts"), transaction.objectStore("files")];
  return { transaction, drafts, files };
}

/** Once the database is open, this waits for nothing, so it works while the page is closing. */
async function write(requests: (stores: ReturnType<typeof begin>) => Promise<unknown>[]) {
  const stores = begin(database ?? (await open()));
  const { done } = stores.transaction;
  const made = requests(stores);
  stores.transaction.commit();
  await Promise.all([done, ...made]);
}

function filesOf(id: string): IDBKeyRange {
  // A list sorts after every string.
  return IDBKeyRange.bound([id], [id, []]);
}

function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (database = opening = undefined);
  // Without a version, it also opens a database that a later release has upgraded.
  opening ??= openDB<Schema>(DATABASE, undefined, {
    upgrade(created) {
      created.createObjectStore("drafts", { keyPath: "id" });
      created.createObjectStore("files", { keyPath: ["draft", "path"] });
    },
    blocking: () => (database?.close(), forget()),
    terminated: forget,
  }).then(
    (opened) => (database = opened),
    (error: unknown) => {
      forget();
      throw error;
    },
  );
  return opening;
}
