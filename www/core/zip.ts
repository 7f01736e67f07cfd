// Lists a zip's files, each unpacked only when it is read. Import it on demand: it is large.

import { byteLimits, fileKind } from "#wasm";
import { BlobWriter, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { BlockReader } from "./blocks";
import { reasonOf } from "./errors";
import { oneAtATime } from "./queue";
import type { Named } from "./store";

const [STORED, DEFLATE, DEFLATE64] = [0, 8, 9];
const OTHER_METHODS: Record<number, string> = {
  12: "BZip2",
  14: "LZMA",
  93: "Zstandard",
  95: "XZ",
};

/**
 * The files of a zip, under `folder`. Throws if it is broken, has a password, is compressed in an
 * unusual way, or unpacks past the limit.
 */
export async function* unzip(zip: Blob, folder: string): AsyncGenerator<Named> {
  // Unpacked all at once, a first frame would wait for the rest.
  const enqueue = oneAtATime();
  const named = (entry: FileEntry, name: string): Named => {
    const steps = name.split(/[/\\]/).filter((step) => !/^\.{0,2}$/.test(step));
    const blob = (enough?: number) => enqueue(() => unpack(entry, enough));
    return [[folder, ...steps].join("/"), { size: entry.uncompressedSize, blob }];
  };
  const limit = byteLimits().unpacked;
  const [entries, unclear]: [FileEntry[], FileEntry[]] = [[], []];
  let total = 0;
  for await (const entry of entriesOf(zip)) {
    total += entry.uncompressedSize;
    if (total > limit)
      throw new Error(`it unpacks to more than the limit of ${limit / 2 ** 30} GB`);
    requireReadable(entry);
    entries.push(entry);
    if (entry.filenameUTF8 || /^[ -~]*$/.test(entry.filename)) yield named(entry, entry.filename);
    else unclear.push(entry);
  }
  if (unclear.length === 0) return;
  const { nameDecoder } = await import("./zip-names");
  const nameOf = await nameDecoder(unclear, entries, (entry) => enqueue(() => unpack(entry)));
  for (const entry of unclear) yield named(entry, nameOf(entry));
}

async function* entriesOf(zip: Blob): AsyncGenerator<FileEntry> {
  const reader = new ZipReader(new BlockReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // In the zips that release 0.1.0 exported, an entry's two headers disagree on whether its
    // sizes follow its data. The central one is right, and the checksum proves the content.
    checkLocalDirectory: false,
    // Names are never used to write a file, and are tidied above.
    filenameValidation: "tolerant",
  });
  try {
    for await (const entry of reader.getEntriesGenerator()) if (!entry.directory) yield entry;
  } catch (error) {
    throw new Error(`it is not a zip, or is damaged (${reasonOf(error)})`, { cause: error });
  }
}

/** Names the cause once, where every sprite and image would fail for it. */
function requireReadable({ filename, encrypted, compressionMethod }: FileEntry): void {
  if (!encrypted && [STORED, DEFLATE, DEFLATE64].includes(compressionMethod)) return;
  if (!["definition", "image"].includes(fileKind(filename))) return;
  const method = OTHER_METHODS[compressionMethod] ?? `method ${compressionMethod}`;
  const cause = encrypted
    ? "it is protected by a password"
    : `it is compressed with ${method}, which Spritescope cannot read`;
  throw new Error(`${cause}; unpack it, and open the folder`);
}

/** An entry's content. It stops once it has `enough` bytes, and then checks no checksum. */
async function unpack(entry: FileEntry, enough = Infinity): Promise<Blob> {
  if (entry.compressionMethod === DEFLATE64) await import("./deflate64");
  if (entry.uncompressedSize <= enough) return entry.getData<Blob>(new BlobWriter());
  const parts: Blob[] = [];
  let length = 0;
  const writable = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      parts.push(new Blob([chunk]));
      if ((length += chunk.length) >= enough) throw new Error("that is enough");
    },
  });
  await entry.getData(writable).catch((error: unknown) => {
    if (length < enough) throw error;
  });
  return new Blob(parts);
}
