// Exports or converts each sprite that a command was given, and says how it went.

import { Batch, type Extent, type Options, type OutputOptions } from "#wasm";
import { reasonOf } from "../../www/core/errors";
import { extentOf, type Part, runExport } from "../../www/export/run";
import { readingOptions, UsageError } from "../command";
import { type Candidate, Search } from "../search";
import { complain, escapeControls, print, progress } from "../terminal";
import type { Destination } from "./destination";
import type { Shared } from "./flags";
import { Inputs } from "./inputs";
import { OldFiles } from "./old-files";
import { Results } from "./results";
import { chooseSources } from "./sources";
import { Cast, type StageValues } from "./stage";

/** How much of a sprite was written. */
type Success = "all" | "part" | "none";

/** Gives the exit status, which is 0 only if all of every sprite was written. */
export async function writeAll(
  paths: string[],
  values: Shared & StageValues & { prefix?: string },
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
  const cast = await Cast.of(values, assets);
  if (cast.searches.some(({ failures }) => failures > 0)) return 1;
  const sources = await chooseSources(search, paths, reading, options, destination);
  if (!destination.isFolder) await insistOnOne(search, sources, reading);

  const found = new Map([[search, sources]]);
  if (wardrobe) found.set(wardrobe, wardrobe.candidates);
  for (const each of cast.searches) found.set(each, each.candidates);
  const inputs = new Inputs([...found], [...paths, ...layer], reading);
  const results = new Results(new OldFiles(options, destination, inputs));
  const writer = new Writer({ ...options, name: destination.stem }, results);
  const counts: Record<Success, number> = { all: 0, part: 0, none: 0 };
  for (const candidate of sources) {
    const handle = await search.read(candidate, extent, reading);
    const characters: Part[] = [];
    try {
      if (!handle) continue;
      for await (const character of cast.on(handle)) characters.push(character);
      const body = { project: candidate.project, handle };
      const own = prefix === undefined ? {} : byPrefix(body, prefix);
      counts[await writer.write(candidate, [body, ...layers, ...characters], own)] += 1;
    } catch (error) {
      counts.none += 1;
      complain(`${candidate.path}: ${reasonOf(error)}`);
    } finally {
      handle?.free();
      for (const character of characters) character.handle.free();
      search.forget(candidate);
    }
  }
  const [written, total] = [counts.all + counts.part, counts.all + counts.part + counts.none];
  const partly = counts.part > 0 ? `, ${counts.part} of them only in part` : "";
  if (total + search.failures === 0) complain(search.whyEmpty());
  if (total > 1) await print(`${written} of ${total} sprites written${partly}.`);
  return total > 0 && counts.all === total && search.failures === 0 ? 0 : 1;
}

class Writer {
  readonly #batch = new Batch();

  constructor(
    private readonly options: OutputOptions,
    private readonly results: Results,
  ) {}

  /** Writes one sprite's files, and says what went wrong. Throws if the core refuses it. */
  async write({ path }: Candidate, parts: Part[], own: OutputOptions): Promise<Success> {
    let [completed, unsaved] = [0, [] as string[]];
    const { notes, failures, memory } = await runExport(
      parts,
      { ...this.options, ...own },
      this.#batch,
      {
        progress: (share) => {
          progress(`${Math.round(share * 100)}% of ${path}`);
          return this.results.allowInterrupt();
        },
        write: (file, bytes) => {
          if (file.last) completed += 1;
          return this.results.add(file, bytes);
        },
      },
    ).finally(async () => (unsaved = await this.results.finish()));
    for (const reason of unsaved) complain(`${path}: ${reason}`);
    for (const failure of failures) complain(`${path}: left out ${failure}`);
    if (unsaved.length >= completed) return "none";
    if (memory) await print(memory.summary);
    for (const note of notes) await print(escapeControls(`Note: ${note}`));
    return unsaved.length + failures.length > 0 ? "part" : "all";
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
async function insistOnOne(search: Search, sources: Candidate[], reading: Options): Promise<void> {
  const found: string[] = [];
  for (const candidate of sources.length > 1 ? sources : []) {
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
