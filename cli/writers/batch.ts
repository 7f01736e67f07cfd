// Exports or converts each sprite that a command was given, and says how it went.

import { Batch, type Extent, type FileFacts, type Options, type OutputOptions } from "#wasm";
import { reasonOf } from "../../www/core/errors";
import { extentOf, isConversion, type Part, runExport } from "../../www/export/run";
import { describeFile } from "../../www/export/words";
import { replaceTogether } from "../atomic";
import { readingOptions, UsageError } from "../command";
import { systemReason } from "../disk";
import { type Candidate, Search } from "../search";
import { complain, escapeControls, print, progress } from "../terminal";
import type { Destination } from "./destination";
import type { Shared } from "./flags";
import { Inputs } from "./inputs";

type Output = [file: FileFacts, bytes: Uint8Array];

/** Gives the exit status, which is 0 if any sprite was written. */
export async function writeAll(
  paths: string[],
  values: Shared & { prefix?: string },
  options: OutputOptions,
  destination: Destination,
): Promise<number> {
  const { prefix, layer = [], assets } = values;
  const reading: Options = readingOptions(values);
  if (prefix !== undefined) reading.requests = [{ name: prefix, prefix }];
  const extent: Extent = extentOf(prefix === undefined ? options : { ...options, all: true });
  const search = await Search.of(paths, assets);
  const wardrobe = layer.length > 0 ? await Search.of(layer, assets) : undefined;
  if (wardrobe?.failures) return 1;
  const layers = wardrobe ? await readLayers(wardrobe, options) : [];
  if (!destination.isFolder) await insistOnOne(search, reading);

  const inputs = new Inputs(
    wardrobe ? [search, wardrobe] : [search],
    [...paths, ...layer],
    reading,
  );
  const writer = new Writer({ ...options, name: destination.stem }, destination, inputs);
  let [written, failed] = [0, 0];
  for (const candidate of search.candidates) {
    const handle = await search.read(candidate, extent, reading);
    try {
      if (!handle) continue;
      const body = { project: candidate.project, handle };
      await writer.write(
        candidate,
        [body, ...layers],
        prefix === undefined ? {} : byPrefix(body, prefix),
      );
      written += 1;
    } catch (error) {
      failed += 1;
      complain(`${candidate.path}: ${reasonOf(error)}`);
    } finally {
      handle?.free();
      search.forget(candidate);
    }
  }
  if (written + failed + search.failures === 0) complain("no sprites were found");
  if (written + failed > 1) await print(`${written} of ${written + failed} sprites written.`);
  return written > 0 ? 0 : 1;
}

class Writer {
  readonly #batch = new Batch();

  constructor(
    private readonly options: OutputOptions,
    private readonly destination: Destination,
    private readonly inputs: Inputs,
  ) {}

  /** Writes one sprite's files. Throws if it could not be done. */
  async write({ path }: Candidate, parts: Part[], own: OutputOptions): Promise<void> {
    const options = { ...this.options, ...own };
    // A definition and its images are written together or not at all.
    const held: Output[] = [];
    const { notes, failures, memory } = await runExport(parts, options, this.#batch, {
      progress: (share) => progress(`${Math.round(share * 100)}% of ${path}`),
      write: (...output) => (isConversion(options) ? void held.push(output) : this.#save([output])),
    });
    await this.#save(held);
    if (memory) await print(memory.summary);
    for (const failure of failures) complain(`${path}: left out ${failure}`);
    for (const note of notes) await print(escapeControls(`Note: ${note}`));
  }

  async #save(outputs: Output[]): Promise<void> {
    const pathOf = ({ name }: FileFacts) => this.destination.path(name, this.options);
    for (const path of outputs.map(([file]) => pathOf(file))) {
      if (await this.inputs.has(path)) {
        throw new Error(
          `${path} is one of the files being read, and is not replaced; choose another -o`,
        );
      }
    }
    for (const [file, bytes] of outputs) {
      const path = pathOf(file);
      try {
        await replaceTogether([[path, bytes]]);
      } catch (error) {
        throw new Error(`${path} cannot be written: ${systemReason(error)}`, { cause: error });
      }
      await print(escapeControls(`${path} (${describeFile(file, bytes.length)})`));
    }
  }
}

/** The animation that the prefix added, which is the last. */
function byPrefix({ handle }: Part, prefix: string): OutputOptions {
  const { takesRequests, animations } = handle.summary();
  if (animations.length === 0) return {};
  if (!takesRequests) throw new Error("only an atlas has prefixes; use --animation");
  if (!animations.at(-1)?.frames) throw new Error(`no frame's name starts with "${prefix}"`);
  return { animation: animations.length - 1 };
}

async function readLayers(wardrobe: Search, options: OutputOptions): Promise<Part[]> {
  const layers: Part[] = [];
  // Without a name, the body's first animation is wanted, which need not be the layer's.
  const extent = extentOf({ ...options, all: options.all || !options.animation });
  for (const candidate of wardrobe.candidates) {
    const handle = await wardrobe.read(candidate, extent, {});
    if (!handle?.summary().animations.length)
      throw new Error(`${candidate.path}: it has nothing to wear`);
    layers.push({ project: candidate.project, handle });
  }
  return layers;
}

/** Refuses to write several sprites to one file. */
async function insistOnOne(search: Search, reading: Options): Promise<void> {
  const found: string[] = [];
  for (const candidate of search.candidates.length > 1 ? search.candidates : []) {
    const sprite = await search.read(candidate, { of: "outline" }, reading);
    if (sprite) found.push(candidate.path);
    sprite?.free();
    if (found.length > 1) {
      throw new UsageError(
        `there is more than one sprite, such as ${found.join(" and ")}, so -o must be a folder`,
      );
    }
  }
}
