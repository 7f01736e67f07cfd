// Gives zip.js its bytes. It makes several small reads for each entry, and in a browser every
// read of a file is a trip to another process.

import { Reader } from "@zip.js/zip.js/lib/zip-core-custom.js";

const BLOCK_BYTES = 256 << 10;
/** Enough for a body and its layers, each read from a folder of its own. */
const BLOCKS_KEPT = 16;

/** Reads a blob a block at a time, and keeps the latest blocks. */
export class BlockReader extends Reader<Blob> {
  readonly #blob: Blob;
  readonly #blocks = new Map<number, Promise<ArrayBuffer>>();

  constructor(blob: Blob) {
    super(blob);
    this.#blob = blob;
    this.size = blob.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    const inset = offset % BLOCK_BYTES;
    if (inset + length > BLOCK_BYTES) return new Uint8Array(await this.#read(offset, length));
    const start = offset - inset;
    const block = this.#blocks.get(start) ?? this.#read(start, BLOCK_BYTES);
    this.#blocks.set(start, block);
    const [oldest = start] = this.#blocks.keys();
    if (this.#blocks.size > BLOCKS_KEPT) this.#blocks.delete(oldest);
    return new Uint8Array((await block).slice(inset, inset + length));
  }

  #read(offset: number, length: number): Promise<ArrayBuffer> {
    return this.#blob.slice(offset, offset + length).arrayBuffer();
  }
}
