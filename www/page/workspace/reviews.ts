// What is wrong with each open mod as a whole, as `spritescope check` tells it.

import type {
  DiagnosticData,
  Entry,
  Finding,
  Review,
  RootInfo,
  Severity,
  SpriteHandle,
} from "#wasm";
import { computed, signal } from "@preact/signals";
import { FACINGS, openWhole } from "../../core/check";
import { groupBy } from "../group";
import { shouldYield, yieldToBrowser } from "../yield";
import type { Library } from "./library";

/** How many images are measured between reports of the progress. */
const HEADERS_AT_ONCE = 200;
const SEVERITIES: Severity[] = ["error", "warning", "note"];

export interface ModReview {
  /** Errors first, then by file and line. */
  findings: Finding[];
  documents: Review["documents"];
  /** Only a mod that is laid out for an engine has these. */
  textures: Review["roots"][number] | undefined;
}

export function countOf(problems: { severity: Severity }[], severity: Severity): number {
  return problems.filter((problem) => problem.severity === severity).length;
}

/** How many sprites stand by themselves: images, layers and the atlases of characters do not. */
export function spriteCount(entries: Entry[]): number {
  const used = new Set(entries.flatMap(({ atlases }) => atlases));
  return entries.filter((it) => it.kind !== "image" && it.layerRank === null && !used.has(it.path))
    .length;
}

export class Reviews {
  readonly #library: Library;
  readonly #byRoot = signal<ReadonlyMap<string, ModReview>>(new Map());
  readonly #entriesByRoot = computed(() =>
    groupBy(this.#library.entries.values(), ({ root }) => root),
  );
  readonly #mods = computed(() =>
    this.#folders.filter(
      ({ path, layout }) =>
        layout !== "loose" || path === this.#library.overview || this.holdsSeveral(path),
    ),
  );
  readonly #byOwner = computed(() => {
    const findings = new Set([...this.#byRoot.value.values()].flatMap((it) => it.findings));
    const owned = [...findings].flatMap((finding) =>
      [...new Set(finding.owners)].map((owner) => ({ owner, finding })),
    );
    const groups = [...groupBy(owned, ({ owner }) => owner)];
    return new Map(groups.map(([owner, all]) => [owner, all.map(({ finding }) => finding)]));
  });
  /** Counts the reviews taken, since a change may show in none of their findings. */
  readonly #taken = signal(0);
  /** The sprites that were listed before all of their images were measured. */
  readonly #unmeasured = new Set<string>();
  /** The last findings, by their content. One that has not changed stays the same object. */
  #known = new Map<string, Finding>();
  #last = "";

  constructor(library: Library) {
    this.#library = library;
  }

  /** The roots that have an overview. */
  get mods(): readonly RootInfo[] {
    return this.#mods.value;
  }

  entriesOf(root: string): Entry[] {
    return this.#entriesByRoot.value.get(root) ?? [];
  }

  /** Whether there is more in a root than one sprite. */
  holdsSeveral(root: string): boolean {
    return spriteCount(this.entriesOf(root)) > 1 || !!this.of(root)?.documents.length;
  }

  /** Undefined until all of the root has been read. */
  of(root: string): ModReview | undefined {
    return this.#byRoot.value.get(root);
  }

  /** The problems of a sprite or a document. Undefined if no mod's review covers it. */
  findingsOf(path: string): Finding[] | undefined {
    const entry = this.#library.entries.get(path);
    const root = entry?.root ?? this.#library.project.files.rootOf(path);
    if (entry?.kind === "image" || !this.of(root) || !this.#isMod(root)) return undefined;
    return this.#byOwner.value.get(path) ?? NONE;
  }

  /** A problem of a sprite as its mod's review has it: perhaps only a note, or left out. */
  judged(path: string, problem: DiagnosticData): DiagnosticData | undefined {
    const findings = this.findingsOf(path);
    if (!findings) return problem;
    const found = findings.find(({ code }) => code === problem.code);
    return found && (found.severity === "note" ? { ...problem, severity: "note" } : problem);
  }

  /** An entry with the counts of its mod's review, which are not known while that is read. */
  counted(entry: Entry): Entry {
    if (entry.kind === "image" || !this.#isMod(entry.root)) return entry;
    const findings = this.findingsOf(entry.path) ?? [];
    return { ...entry, errors: countOf(findings, "error"), warnings: countOf(findings, "warning") };
  }

  /** The images of a root that nothing seems to use. It is costly, so keep it in a `computed`. */
  unusedImages(root: string): string[] {
    void this.#taken.value;
    const { project, catalogue } = this.#library.roots;
    const { findings } = catalogue.review({ unusedImages: true });
    const paths = findings.filter(({ code }) => code === "mod/unused-image").map((it) => it.path);
    return paths.filter((path) => project.files.rootOf(path) === root);
  }

  /** Takes note of a reading that was made for the list. */
  noteListed(path: string, handle: SpriteHandle): void {
    if (FACINGS.some((facing) => handle.needs({ of: "everything", facing }).length > 0)) {
      this.#unmeasured.add(path);
    }
  }

  /** Measures the images that the list did not need, and judges all that has been read. */
  async update(onProgress?: (done: number, total: number) => void): Promise<void> {
    const { roots, entries } = this.#library;
    const { project, catalogue } = roots;
    if (this.#folders.length === 0) return this.clear();
    const pause = async (done: number, total: number) => {
      if (shouldYield()) {
        onProgress?.(done, total);
        await yieldToBrowser();
      }
      roots.throwIfClosed(project);
    };
    const needs = this.mods.length > 0 ? catalogue.needs() : [];
    const partial = [...this.#unmeasured].filter((it) => this.#isMod(entries.get(it)?.root));
    const total = needs.length + partial.length;
    for (let at = 0; at < needs.length; at += HEADERS_AT_ONCE) {
      await project.supply(needs.slice(at, at + HEADERS_AT_ONCE));
      await pause(at, total);
    }
    for (const [at, path] of partial.entries()) {
      const handle = await openWhole(project, path, this.#library.at(path)?.options ?? {});
      if (roots.isCurrent(project)) catalogue.record(handle);
      handle.free();
      this.#unmeasured.delete(path);
      await pause(needs.length + at, total);
    }
    await pause(total, total);
    this.#publish(catalogue.review({}));
    this.#taken.value += 1;
  }

  clear(): void {
    this.#unmeasured.clear();
    [this.#known, this.#last] = [new Map<string, Finding>(), ""];
    if (this.#byRoot.peek().size > 0) this.#byRoot.value = new Map();
  }

  get #folders(): RootInfo[] {
    return this.#library.roots.list.filter(({ loose, isGame }) => !loose && !isGame);
  }

  #isMod(root: string | undefined): boolean {
    return this.mods.some(({ path }) => path === root);
  }

  #publish(review: Review): void {
    const { entries, project } = this.#library;
    const roots = this.#folders.map(({ path }) => path);
    const content = JSON.stringify([roots, review]);
    if (content === this.#last) return;
    this.#last = content;
    // A check does not read the plain images, which the page may have opened to show them.
    const isImage = (path: string) => entries.get(path)?.kind === "image";
    const kept = review.findings.filter(({ owners }) => !owners.every(isImage)).sort(compare);
    const keyed = kept.map((finding) => [JSON.stringify(finding), finding] as const);
    this.#known = new Map(keyed.map(([key, finding]) => [key, this.#known.get(key) ?? finding]));
    const findings = [...this.#known.values()];
    const reviewOf = (root: string): ModReview => {
      const isInside = (path: string) => project.files.rootOf(path) === root;
      return {
        findings: findings.filter(({ owners }) => owners.some(isInside)),
        documents: review.documents.filter(({ path }) => isInside(path)),
        textures: review.roots.find(({ path }) => path === root),
      };
    };
    this.#byRoot.value = new Map(roots.map((root) => [root, reviewOf(root)]));
  }
}

const NONE: Finding[] = [];

function compare(a: Finding, b: Finding): number {
  const byPath = Number(a.path > b.path) - Number(a.path < b.path);
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || byPath || a.line - b.line
  );
}
