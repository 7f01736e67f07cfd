// Feeds the core the files that it asks for.

import {
  byteLimits,
  type Extent,
  FileSet,
  hasSize,
  type Need,
  type Options,
  type SpriteHandle,
} from "#wasm";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { decodeBitmap } from "./bitmap";
import { reasonOf } from "./errors";
import type { Store } from "./store";

/** Holds the size of any PNG and most JPEGs. */
const HEADER_BYTES = 4096;
/** A JPEG's size follows its metadata, which is never as long as this. */
const MOST_HEADER_BYTES = 16 << 20;
const READS_AT_ONCE = 24;

/** A store's files, and the sprites that can be read from them. */
export class Project<S extends Store = Store> {
  readonly store: S;
  readonly files: FileSet;
  readonly #limits = byteLimits();
  readonly #pending = new Map<string, Promise<void>>();
  readonly #runScript?: (path: string) => Promise<() => void>;
  #freed = false;

  /** `runScript` makes a stage's script's pending run, and gives the call that tells the core. */
  constructor(store: S, runScript?: (path: string) => Promise<() => void>) {
    this.store = store;
    this.#runScript = runScript;
    this.files = new FileSet(store.access, {
      key: (path) => store.key(path),
      bitmap: async (path, area) => {
        const file = await store.find(path);
        if (!file) throw new Error("the file is gone");
        return decodeBitmap(await file.blob(), area ?? undefined);
      },
    });
  }

  /** Reads a sprite, with all that `extent` of it needs. The caller frees the result. */
  async open(path: string, extent: Extent, options: Options = {}): Promise<SpriteHandle> {
    for (;;) {
      if (this.#freed) throw new DOMException("the files were closed", "AbortError");
      const sprite = this.files.read(path, options);
      const needs = sprite.needs(extent);
      if (needs.length === 0) return sprite;
      sprite.free();
      await this.supply(needs);
    }
  }

  /** Gives the core what it asked for. */
  async supply(needs: Need[]): Promise<void> {
    const queue = needs.values();
    const work = async () => {
      for (const need of queue) await this.#supplyOnce(need);
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
  }

  /** Gives the core a text file's bytes, and their text. */
  setText(path: string, bytes: Uint8Array): void {
    const text = legacyHookDecode(bytes);
    const isAscii = text.length === bytes.length && !text.includes("\uFFFD");
    // As a string, wasm-bindgen would copy it a character at a time.
    this.files.setText(path, isAscii ? bytes : new TextEncoder().encode(text), bytes);
  }

  /** Sprites already read stay usable. */
  free(): void {
    this.#freed = true;
    this.files.free();
  }

  #supplyOnce(need: Need): Promise<void> {
    const id = `${need.kind} ${need.path}`;
    const supply =
      this.#pending.get(id) ?? this.#supply(need).finally(() => this.#pending.delete(id));
    this.#pending.set(id, supply);
    return supply;
  }

  async #supply(need: Need): Promise<void> {
    if (this.#freed) return;
    const key = this.store.key(need.path);
    const answer = await this.#answer(need).catch(
      (error: unknown) => () => this.files.setUnreadable(need.path, reasonOf(error)),
    );
    // A file that was replaced meanwhile is asked for again.
    if (!this.#freed && key === this.store.key(need.path)) answer();
  }

  /** Does the reading, and gives the call that tells the core. */
  async #answer({ kind, path }: Need): Promise<() => void> {
    const { files } = this;
    if (kind === "script" && this.#runScript) return this.#runScript(path);
    if (kind === "listing") {
      const names = await this.store.list?.(path);
      return () => files.setListing(path, names?.files ?? [], names?.folders ?? []);
    }
    const file = await this.store.find(path);
    if (!file) return () => files.setMissing(path);
    const limit = kind === "text" ? this.#limits.definition : this.#limits.image;
    const enough = kind === "text" ? limit : MOST_HEADER_BYTES;
    const blob = file.size > limit ? undefined : await file.blob(enough);
    if (!blob || blob.size > limit) return () => files.setTooLarge(path, blob?.size ?? file.size);
    if (kind === "text") {
      const bytes = await bytesOf(blob);
      return () => this.setText(path, bytes);
    }
    const start = await bytesOf(blob.slice(0, HEADER_BYTES));
    const header = hasSize(start) ? start : await bytesOf(blob.slice(0, enough));
    return () => files.setHeader(path, header);
  }
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
