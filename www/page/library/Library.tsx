import type { Entry } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { useWindow } from "../parts/window";
import { counted } from "../words";
import { layout, library, roots, viewport, workspace } from "../workspace";
import { namesOf } from "../workspace/names";
import { countOf } from "../workspace/reviews";
import { inBackground } from "../workspace/traps";
import type { Group } from "./groups";
import { GroupRow, LibraryRow } from "./LibraryRow";
import { OverviewRows } from "./OverviewRows";
import { RootList, rootName } from "./RootList";
import { folderLabels, type GroupLine, type Line, linesOf, type SpriteLine } from "./rows";

const ROW_HEIGHT = 44;

/** A line that the keyboard can be on. */
type Item = SpriteLine | GroupLine;

const isItem = (line: Line | undefined) => line !== undefined && line.is !== "heading";

/** A search opens every group, so what is folded during one is kept apart. */
const foldKey = ({ key }: Group) => `${key}\n${layout.search.trim()}`;

async function expand(item: Item, isOpen: boolean): Promise<void> {
  if (item.is === "group") {
    return layout.set({ unfolded: new Map(layout.unfolded).set(foldKey(item.group), isOpen) });
  }
  const settings = (await library.open(item.entry.path))?.settings;
  settings?.set({ expanded: new Map(settings.expanded).set(item.owner, isOpen) });
}

/** The list follows an edit after a moment, but the selected sprite's rows do so at once. */
function upToDate(entry: Entry): Entry {
  if (entry.path !== library.selected?.path) return library.reviews.counted(entry);
  const { animations, diagnostics } = library.selected.summary;
  const [errors, warnings] = [countOf(diagnostics, "error"), countOf(diagnostics, "warning")];
  return library.reviews.counted({ ...entry, animations, errors, warnings });
}

/** The plain images of a mod are not among its sprites, here as in its overview. */
function spriteTotal(): number {
  const mods = library.reviews.mods.flatMap(({ path }) => library.reviews.entriesOf(path));
  return library.entries.size - mods.filter(({ kind }) => kind === "image").length;
}

function whyEmpty(): string {
  if (library.entries.size === 0) return workspace.opener.isBusy ? "" : "There are no sprites.";
  if (!layout.showsOnlyProblems) return "No sprite or animation has that name.";
  return `No sprite ${layout.search.trim() ? "of that name " : ""}has an error or a warning.`;
}

/** Every open sprite and its animations. */
export function Library() {
  /** The sprite whose own row was chosen last, rather than one of its animations. */
  const onSpriteRow = useSignal<string>();
  /** The key of the group that the keyboard is on, if it is on one. */
  const onGroup = useSignal<string>();
  const choose = async (item: Item) => {
    onGroup.value = item.is === "group" ? item.group.key : undefined;
    if (item.is === "group") return;
    const { entry, animation, owner } = item;
    onSpriteRow.value = animation === undefined ? entry.path : undefined;
    const isAgain = entry.path === library.selected?.path;
    if (!(await workspace.select(entry.path, owner))) return;
    if (animation !== undefined) workspace.selectAnimation(namesOf(entry)[animation]);
    else if (isAgain) viewport.restart();
  };
  const selected = library.selected?.path;
  const selectedOwner = useComputed(() => library.ownerOf(library.selected?.path));
  const isSelected = (path: string, owner?: string) =>
    path === library.selected?.path && owner === selectedOwner.value;
  const lines = useComputed(() =>
    linesOf([...library.entries.values()].map(upToDate), roots.list, {
      search: layout.search,
      showsOnlyProblems: layout.showsOnlyProblems,
      isExpanded: (path, owner) =>
        library.at(path)?.settings.expanded.get(owner) ??
        (isSelected(path, owner) || path === selectedOwner.value),
      isUnfolded: (group) =>
        layout.unfolded.get(foldKey(group)) ??
        (!group.startsFolded ||
          layout.search.trim() !== "" ||
          group.entries.some(({ path }) => isSelected(path))),
    }),
  ).value;
  const folders = useComputed(() => folderLabels(library.entries.keys())).value;
  const list = useWindow(lines.length, ROW_HEIGHT);
  const indexOf = (animation?: number) =>
    lines.findIndex(
      (it) =>
        it.is === "sprite" && it.animation === animation && isSelected(it.entry.path, it.owner),
    );
  const [own, playing] = [indexOf(), indexOf(viewport.state.animation)];
  const onSprite = onSpriteRow.value === selected || playing < 0 ? own : playing;
  const group = lines.findIndex((it) => it.is === "group" && it.group.key === onGroup.value);
  const cursor = group < 0 ? onSprite : group;
  // A dancer changes animation by itself, which must not take the list away from the user.
  const chosen = library.selected?.settings.animation;
  const isSearching = layout.search !== "";
  useEffect(() => void (onGroup.value = undefined), [selected]);
  useEffect(
    () => list.reveal(cursor),
    [selected, onSpriteRow.value, onGroup.value, chosen, isSearching],
  );

  const onKeyDown = (event: KeyboardEvent) => {
    const line = lines[cursor];
    const moves: Record<string, (() => Item | undefined) | undefined> = {
      ArrowUp: () => lines.slice(0, Math.max(0, cursor)).findLast(isItem),
      ArrowDown: () => lines.slice(cursor + 1).find(isItem),
      Home: () => lines.find(isItem),
      End: () => lines.findLast(isItem),
    };
    const next = moves[event.key]?.();
    const toggled = line?.is === "group" ? !line.expanded : undefined;
    const opens = { ArrowRight: true, ArrowLeft: false, Enter: toggled }[event.key];
    if (event.shiftKey) return;
    if (next) inBackground(choose(next));
    else if (isItem(line) && line.expanded === !opens && opens !== undefined)
      inBackground(expand(line, opens));
    else if (!(event.key in moves)) return;
    event.preventDefault();
  };

  /** Enter and ↓ go to the first match. */
  const onSearchKey = (event: KeyboardEvent) => {
    const first = lines.find(({ is }) => is === "sprite");
    if (!["Enter", "ArrowDown"].includes(event.key) || event.isComposing || !isItem(first)) return;
    event.preventDefault();
    if (isSearching) inBackground(choose(first));
    list.ref.current?.focus();
  };

  const show = (index: number) => {
    const [line, top] = [lines[index], index * ROW_HEIGHT];
    if (!isItem(line)) {
      return (
        line && (
          <div
            key={`${line.root}/`}
            class="root-heading"
            style={{ top: `${top}px` }}
            aria-hidden="true"
          >
            {rootName(line.root)}
          </div>
        )
      );
    }
    const shared = {
      id: `row-${index}`,
      top,
      cursor: index === cursor,
      onChoose: () => inBackground(choose(line)),
      onToggle: () => inBackground(expand(line, !line.expanded)),
    };
    return line.is === "group" ? (
      <GroupRow key={line.group.key} line={line} {...shared} />
    ) : (
      <LibraryRow
        key={`${line.animation} ${line.owner}\n${line.entry.path}`}
        line={line}
        folder={folders.get(line.entry.path)}
        selected={index === (playing < 0 ? own : playing)}
        {...shared}
      />
    );
  };

  const goTo = (root: string) => {
    const index = lines.findIndex((it) => it.is === "heading" && it.root === root);
    list.ref.current?.scrollTo({ top: Math.max(0, index) * ROW_HEIGHT });
  };

  return (
    <nav class="library" aria-label="Library">
      <div class="library-head">
        <input
          id="search"
          type="search"
          placeholder="Search"
          aria-label="Search"
          value={layout.search}
          onInput={(event) => layout.set({ search: event.currentTarget.value })}
          onKeyDown={onSearchKey}
        />
        {(library.reviews.mods.length > 0 || layout.showsOnlyProblems) && (
          <IconButton
            icon="warning"
            label="Only sprites with problems"
            pressed={layout.showsOnlyProblems}
            onClick={() => layout.set({ showsOnlyProblems: !layout.showsOnlyProblems })}
          />
        )}
      </div>
      <OverviewRows />
      {lines.length === 0 && <p class="empty">{whyEmpty()}</p>}
      <div
        class="rows"
        ref={list.ref}
        role="tree"
        aria-label="Sprites"
        aria-busy={workspace.opener.isBusy}
        tabIndex={0}
        hidden={lines.length === 0}
        aria-activedescendant={list.rows.includes(cursor) ? `row-${cursor}` : undefined}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${lines.length * ROW_HEIGHT}px` }}>{list.rows.map(show)}</div>
      </div>
      <RootList onGoTo={goTo} />
      <div class="library-foot">
        <span class="quiet">{counted(spriteTotal(), "sprite")}</span>
        <button type="button" onClick={() => inBackground(workspace.close())}>
          Close all
        </button>
      </div>
    </nav>
  );
}
