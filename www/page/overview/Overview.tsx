import type { RootInfo } from "#wasm";
import { fileName } from "../../core/paths";
import { ChangeBar } from "../edit/ChangeBar";
import { groupsOf } from "../library/groups";
import { Library } from "../library/Library";
import { hasProblems, wordsOf } from "../library/rows";
import { SERVED_ROOT } from "../live";
import { narrow } from "../media";
import { Icon } from "../parts/Icon";
import { Tabs } from "../parts/Tabs";
import { counted } from "../words";
import { edits, layout, library } from "../workspace";
import { countOf } from "../workspace/reviews";
import { Documents, LargestSheets, memory, UnusedImages } from "./FileLists";
import { ModProblems } from "./ModProblems";
import { remembered, useScrollPlace } from "./remembered";
import { TileGroup } from "./Tiles";

/** A whole mod: what it holds, and what is wrong with it. */
export function Overview({ root }: { root: RootInfo }) {
  const changes = edits.files.size > 0 && <ChangeBar />;
  if (!narrow.value) {
    return (
      <>
        <section class="overview" aria-label="Overview">
          <Heading root={root} />
          <Contents root={root} />
        </section>
        <section class="panels" aria-label="Problems">
          <h2 class="panel-title">Problems</h2>
          <ModProblems root={root} />
          {changes}
        </section>
      </>
    );
  }
  const open = layout.overviewTab;
  const findings = library.reviews.of(root.path)?.findings ?? [];
  return (
    <section class="overview" aria-label="Overview">
      <Heading root={root} />
      <Tabs
        names={["Sprites", "Problems", "Library"]}
        open={open}
        problems={findings.filter(({ severity }) => severity !== "note")}
        onOpen={(overviewTab) => layout.set({ overviewTab })}
      />
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`tab-${open}`}>
        {open === "Sprites" && <Contents root={root} />}
        {open === "Problems" && <ModProblems root={root} />}
        {open === "Library" && <Library />}
      </div>
      {open === "Problems" && changes}
    </section>
  );
}

/** What is served has a root of one name, so its own is that of the folder inside. */
function nameOf({ path }: RootInfo): string {
  const [first] = library.reviews.entriesOf(path);
  const inside = first?.path ?? library.reviews.of(path)?.documents[0]?.path;
  return (path === SERVED_ROOT && inside?.split("/").slice(1, -1)[0]) || fileName(path);
}

function Heading({ root }: { root: RootInfo }) {
  const review = library.reviews.of(root.path);
  const entries = library.reviews.entriesOf(root.path);
  const sprites = entries.filter(({ kind }) => kind !== "image").length;
  const others = review?.documents.filter(({ path }) => !library.entries.has(path)).length;
  const counts = (["error", "warning"] as const)
    .map((severity) => ({ severity, count: countOf(review?.findings ?? [], severity) }))
    .filter(({ count }) => count > 0);
  const facts = [
    root.layout !== "loose" && root.title,
    sprites && counted(sprites, "sprite"),
    others && counted(others, "other file"),
    review?.textures?.images && `${memory(review.textures.textureBytes)} of textures`,
  ];
  return (
    <div class="overview-head">
      <div>
        <h2>{nameOf(root)}</h2>
        <p class="quiet">
          {facts.flatMap((it) => (it ? it.replaceAll(" ", "\u00a0") : [])).join(" · ")}
        </p>
      </div>
      <p class="verdict" role="status">
        {counts.map(({ severity, count }) => (
          <span key={severity} class={severity}>
            <Icon name={severity} />
            {counted(count, severity)}
          </span>
        ))}
        {!review && <span class="quiet">Checking…</span>}
        {review && counts.length === 0 && (
          <span class="done">
            <Icon name="tick" />
            No errors or warnings
          </span>
        )}
      </p>
    </div>
  );
}

/** The tiles, which follow the library's search and filter, and then the other files. */
function Contents({ root }: { root: RootInfo }) {
  const { reviews } = library;
  const review = reviews.of(root.path);
  const all = reviews.entriesOf(root.path);
  const used = new Set(all.flatMap(({ atlases }) => atlases));
  const words = wordsOf(layout.search);
  const isFiltered = words.length > 0 || layout.showsOnlyProblems;
  const own = all.filter(({ path }) => !used.has(path)).map((entry) => reviews.counted(entry));
  const groups = groupsOf(root.path, root.layout, own, { evenIfFew: true })
    .map((group) => ({
      ...group,
      entries: group.entries.filter(
        (entry) =>
          (!layout.showsOnlyProblems || hasProblems(entry)) &&
          words.every((word) => entry.path.toLowerCase().includes(word)),
      ),
    }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <div class="overview-body" {...useScrollPlace(root, "contents")}>
      {isFiltered && (
        <p class="filtered quiet">
          {groups.length > 0 ? "Only matching sprites are shown." : "No sprite matches."}
          <button
            type="button"
            class="link"
            onClick={() => layout.set({ search: "", showsOnlyProblems: false })}
          >
            Show everything
          </button>
        </p>
      )}
      {groups.map((group, index) => (
        <TileGroup
          key={group.key}
          group={group}
          isFirst={index === 0}
          isOpen={remembered(root, `${group.key} ${isFiltered}`, isFiltered || !group.startsFolded)}
          showsAll={remembered(root, `all ${group.key}`, false)}
        />
      ))}
      {review && !isFiltered && (
        <>
          <Documents root={root} review={review} />
          <LargestSheets root={root} review={review} />
          <UnusedImages root={root} review={review} />
        </>
      )}
    </div>
  );
}
