// Makes the files of a gallery, for the command line, the API and the page's worker alike.

import { Catalogue, type Entry, type Options, type Summary } from "#wasm";
import { ROLES } from "../core/cast";
import { reasonOf, SpriteError } from "../core/errors";
import { fileName, folderOf, withoutExtension } from "../core/paths";
import type { Project } from "../core/project";
import { Scope } from "../core/scope";
import type { Tree } from "../core/tree";
import { type Part, runPoster } from "../export/run";
import { type ElementPart, HostedFiles } from "../share/hosted";
import { FOLDERS } from "./folders";
import { type Exhibit, indexPage } from "./html";

/** Bytes for all posters together, and the least and the most for one. */
const POSTER_BYTES = { all: 1_400_000, least: 6000, most: 40_000 };
/** Pixels along a poster's longer side. */
const POSTER_SIDE = { sprite: 240, stage: 480 };
/** The share of the progress that reading takes. Drawing takes the rest. */
const READING = 0.15;

export interface GalleryOptions {
  /** The default is the name in the mod's own description, or else `name`. */
  title?: string;
  /** What the folder, zip or file is called. */
  name: string;
  /** How the sprite at a path is read. */
  reading?: (path: string) => Options;
  /** `share` goes from 0 to 1. It may throw to stop the work. */
  progress?: (share: number) => void | Promise<void>;
  /** Reads the element's own files. */
  player: (needs: ElementPart[]) => Promise<[name: string, content: Blob][]>;
}

export interface Gallery {
  /** How to read each file, by its path. */
  files: Map<string, () => Promise<Blob>>;
  /** How many characters, stages and sprites it shows. */
  counts: Record<Exhibit["kind"], number>;
  /** What was left out, or may not play as it should. */
  notes: string[];
}

/** The project must stay open until the files have been read. */
export async function buildGallery(tree: Tree, options: GalleryOptions): Promise<Gallery> {
  const { project, listing } = tree;
  const catalogue = new Catalogue(project.files);
  try {
    const root = "file" in listing ? folderOf(listing.file) : listing.folder.root;
    const entries = await entriesOf(tree, catalogue, options);
    const builder = new Builder(tree, catalogue, root, entries.length, options);
    for (const [done, entry] of entries.entries()) {
      await options.progress?.(READING + ((1 - READING) * done) / entries.length);
      await builder.add(entry);
    }
    const { exhibits, files, hosted, needs, notes } = builder;
    if (exhibits.length === 0) {
      throw new SpriteError("broken", notes[0] ?? "There is no sprite among the files.");
    }
    for (const [name, read] of hosted.files) files.set(`${FOLDERS.sprites}/${name}`, read);
    for (const [name, blob] of await options.player([...needs])) {
      files.set(`${FOLDERS.player}/${name}`, () => Promise.resolve(blob));
    }
    const about = "folder" in listing ? await description(project, listing.folder.root) : {};
    const html = indexPage(options.title || about.title || options.name, about.text, exhibits);
    files.set("index.html", () => Promise.resolve(new Blob([html], { type: "text/html" })));
    // GitHub Pages would otherwise leave out every name that starts with an underscore.
    files.set(".nojekyll", () => Promise.resolve(new Blob()));
    const counts = { character: 0, stage: 0, sprite: 0 };
    for (const { kind } of exhibits) counts[kind] += 1;
    return { files, counts, notes };
  } finally {
    catalogue.free();
  }
}

/** Such as "3 characters, 1 stage and 12 sprites". */
export function describeGallery({ counts }: Gallery): string {
  const kinds = Object.entries(counts).filter(([, count]) => count > 0);
  const words = kinds.map(([kind, count]) => `${count} ${kind}${count === 1 ? "" : "s"}`);
  return new Intl.ListFormat("en-GB").format(words);
}

/** The sprites to show. An atlas that a character uses is shown as that character. */
async function entriesOf(
  { project, listing }: Tree,
  catalogue: Catalogue,
  options: GalleryOptions,
) {
  const paths = "file" in listing ? [listing.file] : catalogue.candidates(listing.folder.paths);
  for (const [done, path] of paths.entries()) {
    await options.progress?.((READING * done) / paths.length);
    const handle = await project.open(path, { of: "outline" }, options.reading?.(path));
    catalogue.record(handle);
    handle.free();
    catalogue.release(path);
  }
  const own = new Set(paths);
  const entries = catalogue.takeChanges().changed.filter(({ path }) => own.has(path));
  const characters = entries.filter(({ kind }) => kind === "character");
  const worn = new Set(characters.flatMap(({ atlases }) => atlases));
  return entries.filter(({ path }) => !worn.has(path));
}

/** What a Psych or V-Slice mod says of itself. */
async function description({ store }: Project, root: string) {
  for (const name of ["pack.json", "_polymod_meta.json"]) {
    try {
      const file = await store.find(root ? `${root}/${name}` : name);
      if (!file) continue;
      const about = JSON.parse(await (await file.blob()).text()) as Record<string, unknown>;
      const words = (value: unknown) => (typeof value === "string" ? value.trim() : undefined);
      return { title: words(about.title ?? about.name), text: words(about.description) };
    } catch {
      // The gallery does as well without it, and `check` is the place to hear of it.
    }
  }
  return {};
}

class Builder {
  readonly exhibits: Exhibit[] = [];
  readonly files: Gallery["files"] = new Map();
  readonly needs = new Set<ElementPart>(["gallery"]);
  readonly notes: string[] = [];
  readonly hosted: HostedFiles;
  readonly #ids = new Set<string>();
  readonly #posterBytes: number;

  constructor(
    private readonly tree: Tree,
    private readonly catalogue: Catalogue,
    private readonly root: string,
    count: number,
    private readonly options: GalleryOptions,
  ) {
    const { all, least, most } = POSTER_BYTES;
    this.hosted = new HostedFiles(root);
    this.#posterBytes = Math.floor(Math.min(most, Math.max(least, all / count)));
  }

  async add(entry: Entry): Promise<void> {
    const { path } = entry;
    const inRoot = path.slice(this.root.length).replace(/^\//, "");
    const kind = entry.kind === "character" || entry.kind === "stage" ? entry.kind : "sprite";
    const scope = new Scope();
    try {
      const parts = await this.#parts(entry, scope);
      const side = POSTER_SIDE[kind === "stage" ? kind : "sprite"];
      const bytes = this.#posterBytes * (kind === "stage" ? 2 : 1);
      const drawn = await runPoster(parts, { side, bytes }).catch((error: unknown) => {
        const cause = parts[0] && whyBlank(parts[0].handle.summary());
        this.notes.push(`${inRoot} was left out: ${cause ?? reasonOf(error)}.`);
      });
      if (!drawn) return;
      const id = unique(this.#ids, withoutExtension(inRoot), inRoot);
      const poster = `${FOLDERS.posters}/${unique(this.#ids, posterName(id))}`;
      this.files.set(poster, () => Promise.resolve(drawn));
      const animations = kind === "stage" ? [] : entry.animations.map(({ name }) => name);
      const attributes = await this.#attributes(parts);
      this.exhibits.push({ kind, id, poster, animations, attributes, isText: entry.isText });
    } finally {
      scope.close();
      this.catalogue.release(path);
    }
  }

  /** The sprite, then its usual layers, or a stage and the characters of its first song. */
  async #parts({ path, kind }: Entry, scope: Scope) {
    const { tree, catalogue } = this;
    const open = async (path: string, reading = this.options.reading?.(path) ?? {}) => {
      const handle = await this.#open(path, reading);
      scope.defer(() => handle.free());
      return { project: tree.project, handle, path, reading };
    };
    const body = await open(path);
    const parts: (Part & typeof body)[] = [body];
    for (const layer of catalogue.outfit(path)) parts.push(await open(layer));
    const cast = kind === "stage" ? catalogue.castOf(path) : undefined;
    for (const role of ROLES) {
      const file = cast?.[role];
      const member = file && (await open(file, body.handle.castOptions(role, file)));
      const { missing = [], animations = [] } = member ? member.handle.summary() : {};
      const isWhole = animations.some(({ frames }) => frames > 0) && !missing.some(isSheet);
      if (member && isWhole) parts.push({ ...member, role });
    }
    return parts;
  }

  /** Reads a sprite as if the files that may not be published were missing. */
  async #open(path: string, reading: Options) {
    const { project, isGiven = () => true } = this.tree;
    const refused = new Set<string>();
    for (;;) {
      const handle = await project.open(path, { of: "everything" }, reading);
      const others = handle.paths().filter((it) => !refused.has(it) && !isGiven(it));
      if (others.length === 0) return handle;
      handle.free();
      for (const other of others) {
        refused.add(other);
        project.files.setMissing(other);
        const note = `${other} leads outside the mod, so it was not copied. To include it, give its folder with --assets.`;
        if (!this.notes.includes(note)) this.notes.push(note);
      }
    }
  }

  /** Adds the files of each part, and gives the attributes with which the element plays them. */
  async #attributes(parts: (Part & { path: string; reading: Options })[]) {
    const attributes: Record<string, string> = {};
    for (const [index, { path, reading, role }] of parts.entries()) {
      const { src, needs, problems } = await this.hosted.add(this.tree.project, path, reading);
      const name = role ?? (index === 0 ? "src" : "layers");
      attributes[name] = [attributes[name], `${FOLDERS.sprites}/${src}`].filter(Boolean).join(" ");
      for (const need of needs) this.needs.add(need);
      if (index > 0) continue;
      this.notes.push(...problems);
      if (reading.slot && reading.slot !== "auto") attributes.side = reading.slot;
      if (reading.grid) attributes.grid = reading.grid;
    }
    // Layers are played by the build that has every format.
    if (attributes.layers) this.needs.add("formats");
    return attributes;
  }
}

function whyBlank({ diagnostics, missing }: Summary): string | undefined {
  const [error, sheet] = [diagnostics.find((it) => it.severity === "error"), missing.find(isSheet)];
  // A sheet that the game itself has is no error.
  return error?.message ?? (sheet && `"${fileName(sheet)}" is not among the mod's files`);
}

/** A character can stand on a stage without its icon. */
const isSheet = (path: string) => !/(^|\/)icons\//i.test(path);

/** Safe on every system and in an address. It stays the same from one run to the next. */
function posterName(id: string): string {
  const words = id.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return `${["poster", ...words.slice(-6)].join("-").slice(0, 120)}.webp`;
}

/** The first of the names that is free, or else the first with a number. */
function unique(taken: Set<string>, ...names: [string, ...string[]]): string {
  let name = names.find((it) => !taken.has(it));
  for (let number = 2; name === undefined || taken.has(name); number++) {
    name = `${number}-${names[0]}`;
  }
  taken.add(name);
  return name;
}
