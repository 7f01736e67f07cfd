import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useWindow } from "../parts/window";
import { counted } from "../words";
import { layout, library, type OpenSprite, viewport, workspace } from "../workspace";
import { LibraryRow } from "./LibraryRow";
import { keyOf, type Row, rowsOf } from "./rows";

const ROW_HEIGHT = 44;

function expand({ sprite, owner }: Row, isOpen: boolean): void {
  const { expanded } = sprite.settings;
  sprite.settings.set({ expanded: new Map(expanded).set(owner?.path, isOpen) });
}

/** Every open sprite and its animations. */
export function Library() {
  /** The sprite whose own row was chosen last, rather than one of its animations. */
  const onSpriteRow = useSignal<OpenSprite>();
  const choose = ({ sprite, animation, owner }: Row) => {
    onSpriteRow.value = animation === undefined ? sprite : undefined;
    workspace.select(sprite.path, owner);
    if (animation !== undefined) workspace.selectAnimation(sprite.names[animation]);
  };
  const selectedOwner = useComputed(() => library.ownerOf(library.selected?.path));
  const isSelected = (sprite: OpenSprite, owner?: OpenSprite) =>
    sprite === library.selected && owner === selectedOwner.value;
  const rows = useComputed(() =>
    rowsOf(
      library.sprites,
      layout.search,
      (sprite, owner) =>
        sprite.settings.expanded.get(owner?.path) ??
        (isSelected(sprite, owner) || sprite === selectedOwner.value),
    ),
  ).value;
  const list = useWindow(rows.length, ROW_HEIGHT);
  const indexOf = (animation?: number) =>
    rows.findIndex((row) => isSelected(row.sprite, row.owner) && row.animation === animation);
  const [own, playing] = [indexOf(), indexOf(viewport.state.animation)];
  const cursor = onSpriteRow.value === library.selected || playing < 0 ? own : playing;
  useEffect(
    () => list.reveal(cursor),
    [library.selected, onSpriteRow.value, viewport.state.animation],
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
        value={layout.search}
        onInput={(event) => layout.set({ search: event.currentTarget.value })}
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
                  key={`${row.animation} ${keyOf(row.sprite, row.owner)}`}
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
        <span class="quiet">{counted(library.sprites.length, "sprite")}</span>
        <button type="button" onClick={() => void workspace.close()}>
          Close all
        </button>
      </div>
    </nav>
  );
}
