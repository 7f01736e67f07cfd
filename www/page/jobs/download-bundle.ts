// Gathers a job's files into one download.

import type { FileFacts } from "#wasm";
import { BlobReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { byteSize, describeFile } from "../../export/words";
import { counted } from "../words";

/** What a zip can hold without its 64-bit extension. */
const MOST_FILES = 0xffff;
const MOST_BYTES = 4e9;

type Output = [file: FileFacts, blob: Blob];

/** There is no room for more, whichever sprite it is of. */
export class BundleFull extends Error {}

/** One file stays as it is, and several become a zip. */
export class DownloadBundle {
  count = 0;
  #only: Output | undefined;
  #bytes = 0;
  /** As blobs, which a browser may move out of memory. */
  readonly #parts: Blob[] = [];
  readonly #zip = new ZipWriter(
    new WritableStream<Uint8Array<ArrayBuffer>>({
      write: (chunk) => void this.#parts.push(new Blob([chunk])),
    }),
    // Images are compressed already. Some readers need an entry's size before its data.
    { level: 0, dataDescriptor: false, useWebWorkers: false },
  );

  async add(...output: Output): Promise<void> {
    this.#bytes += output[1].size;
    if (++this.count > MOST_FILES || this.#bytes > MOST_BYTES) {
      const most = `${counted(MOST_FILES, "file")} or ${MOST_BYTES / 1e9} GB`;
      throw new BundleFull(`a zip holds at most ${most}; export less, or use the command line`);
    }
    if (this.count === 1) return void (this.#only = output);
    if (this.#only) await this.#pack(...this.#only);
    this.#only = undefined;
    await this.#pack(...output);
  }

  /** `stem` is what to call a zip. */
  async close(stem: string): Promise<{ blob: Blob; name: string; description: string }> {
    if (this.#only) {
      const [file, blob] = this.#only;
      return { blob, name: file.name, description: describeFile(file, blob.size) };
    }
    await this.#zip.close();
    const blob = new Blob(this.#parts, { type: "application/zip" });
    const description = `${counted(this.count, "file")}, ${byteSize(blob.size)}`;
    return { blob, name: `${stem}.zip`, description };
  }

  async #pack(...[{ name }, blob]: Output): Promise<void> {
    await this.#zip.add(name, new BlobReader(blob));
  }
}
