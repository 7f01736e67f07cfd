import { signal, useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWindow } from "../parts/window";
import { closeAsking } from "../state/guards";
import { items, lastCharacter, ownerOf, selectedPath } from "../state/library";
import { animationIndex, selectAnimation } from "../state/playing";
import { counted } from "../words";
import { LibraryRow } from "./LibraryRow";
import { keyOf, type Row, rowsOf } from "./rows";

const ROW_HEIGHT = 44;

const search = signal("");
/** Sprites opened or shut by hand. Otherwise the selected one is open. */
const toggled = signal<ReadonlyMap<string, boolean>>(new Map());
/** The sprite whose own row was chosen last, rather than one of its animations. */
const onSpriteRow = signal<string>();

function expand({ item, owner }: Row, open: boolean): void {
  toggled.value = new Map(toggled.value).set(keyOf(item, owner), open);
}

function choose({ item, animation, owner }: Row): void {
  if (owner) lastCharacter.value = owner.path;
  onSpriteRow.value = animation === undefined ? item.path : undefined;
  if (animation === undefined) selectedPath.value = item.path;
  else selectAnimation(animation, item.path);
}

/** Every open sprite and its animations. */
export function Library() {
  const selectedOwner = useComputed(() => ownerOf(selectedPath.value));
  const isSelected = (item: Row["item"], owner?: Row["item"]) =>
    item.path === selectedPath.value && owner === selectedOwner.value;
  const rows = useComputed(() =>
    rowsOf(
      items.value,
      search.value,
      (item, owner) =>
        toggled.value.get(keyOf(item, owner)) ??
        (isSelected(item, owner) || item === selectedOwner.value),
    ),
  ).value;
  const list = useWindow(rows.length, ROW_HEIGHT);
  const indexOf = (animation?: number) =>
    rows.findIndex((row) => isSelected(row.item, row.owner) && row.animation === animation);
  const [own, playing] = [indexOf(), indexOf(animationIndex.value)];
  const cursor = onSpriteRow.value === selectedPath.value || playing < 0 ? own : playing;
  useEffect(
    () => list.reveal(cursor),
    [selectedPath.value, onSpriteRow.value, animationIndex.value],
  );

  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[cursor];
    const moves: Record<string, number> = {
      ArrowUp: cursor - 1,
      ArrowDown: cursor + 1,
      Home: 0,
      End: rows.length - 1,
    };
    const next = rows[moves[event.key] ?? -1];
    const opens = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (event.shiftKey) return;
    if (next) choose(next);
    else if (row?.expanded === !opens && opens !== undefined) expand(row, opens);
    else if (!(event.key in moves)) return;
    event.preventDefault();
  };

  return (
    <nav class="library" aria-label="Library">
      <input
        id="search"
        type="search"
        placeholder="Search"
        aria-label="Search"
        value={search}
        onInput={(event) => (search.value = event.currentTarget.value)}
      />
      {rows.length === 0 && <p class="empty">No sprite or animation has that name.</p>}
      <div
        class="rows"
        ref={list.ref}
        role="tree"
        aria-label="Sprites"
        tabIndex={0}
        hidden={rows.length === 0}
        aria-activedescendant={list.rows.includes(cursor) ? `row-${cursor}` : undefined}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${rows.length * ROW_HEIGHT}px` }}>
          {list.rows.map((index) => {
            const row = rows[index];
            return (
              row && (
                <LibraryRow
                  key={`${row.animation} ${keyOf(row.item, row.owner)}`}
                  id={`row-${index}`}
                  row={row}
                  top={index * ROW_HEIGHT}
                  cursor={index === cursor}
                  selected={index === (playing < 0 ? own : playing)}
                  onChoose={() => choose(row)}
                  onToggle={() => expand(row, !row.expanded)}
                />
              )
            );
          })}
        </div>
      </div>
      <div class="library-foot">
        <span class="quiet">{counted(items.value.length, "sprite")}</span>
        <button type="button" onClick={() => ((search.value = ""), void closeAsking())}>
          Close all
        </button>
      </div>
    </nav>
  );
}
