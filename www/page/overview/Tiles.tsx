import type { Entry } from "#wasm";
import { type Signal, signal, useComputed, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { fileName, folderOf, withoutExtension } from "../../core/paths";
import type { Group } from "../library/groups";
import { Counts } from "../parts/Counts";
import { workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { Fold } from "./Fold";
import { TileArt } from "./TileArt";

/** How many tiles a group shows until all are asked for. */
const AT_FIRST = 20;
/** How many tiles are drawn while files are being listed, which drawing slows. */
const WHILE_LISTING = 6;

/** The path of the one tile that plays. */
const playing = signal<string>();

interface Props {
  group: Group;
  isFirst: boolean;
  isOpen: Signal<boolean>;
  showsAll: Signal<boolean>;
}

/** The sprites of one kind. Tab stops on one of them, and the arrow keys reach the rest. */
export function TileGroup({ group, isFirst, isOpen, showsAll }: Props) {
  const { entries, title = "Sprites" } = group;
  const shown = showsAll.value ? entries : entries.slice(0, AT_FIRST);
  const focused = useSignal(0);
  const stop = Math.min(focused.value, shown.length - 1);
  const { isBusy } = workspace.opener;

  const onKeyDown = (event: KeyboardEvent) => {
    const grid = event.currentTarget as HTMLElement;
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const moves: Record<string, number | undefined> = {
      ...{ ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 0, End: shown.length - 1 },
      ...{ ArrowUp: stop - columns, ArrowDown: Math.min(stop + columns, shown.length - 1) },
    };
    const next = moves[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    grid.querySelectorAll("button")[next]?.focus();
  };

  return (
    <Fold title={title} detail={entries.length.toLocaleString("en")} isOpen={isOpen}>
      <ul class="mod-tiles" aria-label={title} onKeyDown={onKeyDown}>
        {shown.map((entry, index) => (
          <li key={entry.path} onFocusIn={() => (focused.value = index)}>
            <Tile
              entry={entry}
              isStop={index === stop}
              waits={isBusy && !(isFirst && index < WHILE_LISTING)}
            />
          </li>
        ))}
      </ul>
      {entries.length > AT_FIRST && (
        <button type="button" class="link more" onClick={() => (showsAll.value = !showsAll.value)}>
          {showsAll.value ? "Show fewer" : `Show all ${entries.length.toLocaleString("en")}`}
        </button>
      )}
    </Fold>
  );
}

/** An Animate atlas goes by its folder's name. */
function nameOf(path: string): string {
  const name = withoutExtension(fileName(path));
  return (/^animation$/i.test(name) && fileName(folderOf(path))) || name;
}

function Tile({ entry, isStop, waits }: { entry: Entry; isStop: boolean; waits: boolean }) {
  const { path } = entry;
  const ref = useRef<HTMLButtonElement>(null);
  const inSight = useSignal(false);
  const plays = useComputed(() => playing.value === path);
  const start = () => (playing.value = path);
  const stop = () => plays.peek() && (playing.value = undefined);
  useEffect(() => {
    const sight = new IntersectionObserver((all) => (inSight.value = !!all.at(-1)?.isIntersecting));
    if (ref.current) sight.observe(ref.current);
    return () => (sight.disconnect(), void stop());
  }, []);
  return (
    <button
      ref={ref}
      type="button"
      class="mod-tile"
      title={path}
      tabIndex={isStop ? 0 : -1}
      onClick={() => inBackground(workspace.select(path))}
      onFocus={start}
      onBlur={stop}
      onPointerEnter={start}
      // A finger cannot hover, so the tile that it last touched goes on playing.
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && stop()}
    >
      <span class={entry.isText ? "tile-art text" : "tile-art checker"}>
        {inSight.value && <TileArt entry={entry} plays={plays.value} waits={waits} />}
      </span>
      <span class="tile-name">{nameOf(path)}</span>
      <span class="tile-counts">
        <Counts errors={entry.errors} warnings={entry.warnings} />
      </span>
    </button>
  );
}
