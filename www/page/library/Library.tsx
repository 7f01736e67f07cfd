import type { Entry } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWindow } from "../parts/window";
import { counted } from "../words";
import { layout, library, viewport, workspace } from "../workspace";
import { namesOf } from "../workspace/names";
import { inBackground } from "../workspace/traps";
import { LibraryRow } from "./LibraryRow";
import { RootList, rootName } from "./RootList";
import { type Heading, type Row, rowsOf, withHeadings } from "./rows";

const ROW_HEIGHT = 44;

const isRow = (line: Row | Heading | undefined) => line !== undefined && "entry" in line;

async function expand({ entry, owner }: Row, isOpen: boolean): Promise<void> {
  const settings = (await library.open(entry.path))?.settings;
  settings?.set({ expanded: new Map(settings.expanded).set(owner, isOpen) });
}

/** The list follows an edit after a moment, but the selected sprite's rows do so at once. */
function upToDate(entry: Entry): Entry {
  if (entry.path !== library.selected?.path) return entry;
  const { animations, diagnostics } = library.selected.summary;
  const count = (severity: string) => diagnostics.filter((it) => it.severity === severity).length;
  return { ...entry, animations, errors: count("error"), warnings: count("warning") };
}

/** Every open sprite and its animations. */
export function Library() {
  /** The sprite whose own row was chosen last, rather than one of its animations. */
  const onSpriteRow = useSignal<string>();
  const choose = async ({ entry, animation, owner }: Row) => {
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
  const lines = useComputed(() => {
    const entries = [...library.entries.values()].map(upToDate);
    const isExpanded = (path: string, owner?: string) =>
      library.at(path)?.settings.expanded.get(owner) ??
      (isSelected(path, owner) || path === selectedOwner.value);
    const rows = rowsOf(entries, layout.search, isExpanded);
    return entries[0]?.root === entries.at(-1)?.root ? rows : withHeadings(rows);
  }).value;
  const list = useWindow(lines.length, ROW_HEIGHT);
  const indexOf = (animation?: number) =>
    lines.findIndex(
      (row) => isRow(row) && row.animation === animation && isSelected(row.entry.path, row.owner),
    );
  const [own, playing] = [indexOf(), indexOf(viewport.state.animation)];
  const cursor = onSpriteRow.value === selected || playing < 0 ? own : playing;
  // A dancer changes animation by itself, which must not take the list away from the user.
  const chosen = library.selected?.settings.animation;
  useEffect(() => list.reveal(cursor), [selected, onSpriteRow.value, chosen]);

  const onKeyDown = (event: KeyboardEvent) => {
    const row = lines[cursor];
    const moves: Record<string, (() => Row | undefined) | undefined> = {
      ArrowUp: () => lines.slice(0, Math.max(0, cursor)).findLast(isRow),
      ArrowDown: () => lines.slice(cursor + 1).find(isRow),
      Home: () => lines.find(isRow),
      End: () => lines.findLast(isRow),
    };
    const next = moves[event.key]?.();
    const opens = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (event.shiftKey) return;
    if (next) inBackground(choose(next));
    else if (isRow(row) && row.expanded === !opens && opens !== undefined)
      inBackground(expand(row, opens));
    else if (!(event.key in moves)) return;
    event.preventDefault();
  };

  const show = (index: number) => {
    const [line, top] = [lines[index], index * ROW_HEIGHT];
    if (!isRow(line)) {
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
    return (
      <LibraryRow
        key={`${line.animation} ${line.owner}\n${line.entry.path}`}
        id={`row-${index}`}
        row={line}
        top={top}
        cursor={index === cursor}
        selected={index === (playing < 0 ? own : playing)}
        onChoose={() => inBackground(choose(line))}
        onToggle={() => inBackground(expand(line, !line.expanded))}
      />
    );
  };

  return (
    <nav class="library" aria-label="Library">
      <input
        id="search"
        type="search"
        placeholder="Search"
        aria-label="Search"
        value={layout.search}
        onInput={(event) => layout.set({ search: event.currentTarget.value })}
      />
      {lines.length === 0 && <p class="empty">No sprite or animation has that name.</p>}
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
      <RootList
        onGoTo={(root) =>
          list.reveal(
            lines.findIndex((it) => (isRow(it) ? it.entry : it).root === root),
            0,
          )
        }
      />
      <div class="library-foot">
        <span class="quiet">{counted(library.entries.size, "sprite")}</span>
        <button type="button" onClick={() => inBackground(workspace.close())}>
          Close all
        </button>
      </div>
    </nav>
  );
}
