// Dragonfly's In game view: the window, and the sprites that were put in it.

import type { Player } from "#wasm";
import { fileName } from "../../core/paths";
import { startDrag } from "../edit/drag";
import { onArrows } from "../edit/keys";
import type { GameView } from "../game/views";
import { IconButton } from "../parts/Icon";
import { Menu } from "../parts/Menu";
import { library, type OpenSprite, viewport } from "../workspace";
import { observable } from "../workspace/observable";
import { inBackground } from "../workspace/traps";
import { boxStyle, CELL } from "./cells";
import "./dragonfly.css";

type Pair = [number, number];

/** A sprite in the window. Without a position, it stays in the middle. */
interface Placed {
  id: number;
  path: string;
  at?: Pair;
}

/** The most cells that a side of the window may have, and that a sprite may be from its corner. */
const MOST_CELLS = 1000;
/** Where added sprites go in turn, as shares of the window. */
const SPOTS = [0.25, 0.75, 0.5].flatMap((x) => [0.75, 0.25].map((y): Pair => [x, y]));

/** One game has one window, so all sprites share its size. */
const gameWindow = observable({ size: [80, 24] as Pair });

export function createView(sprite: OpenSprite): GameView {
  return new WindowView(sprite);
}

class WindowView implements GameView {
  readonly #state;
  #added = 0;

  constructor({ path }: OpenSprite) {
    this.#state = observable({ placed: [{ id: 0, path }] as Placed[] });
  }

  /** Those that are still open, back to front. The first is the selected sprite. */
  get sprites() {
    const middle = gameWindow.size.map((side) => Math.floor(side / 2)) as Pair;
    return this.#state.placed.flatMap(({ id, path, at = middle }) => {
      const sprite = library.at(path);
      const handle = sprite?.summary.isText ? sprite.handle : undefined;
      const place = handle?.placeInWindow(gameWindow.size, ...at);
      return handle && place ? { id, name: fileName(path), at, handle, ...place } : [];
    });
  }

  arrange(player: Player): void {
    const { sprites } = this;
    const [x, y] = sprites.find(({ id }) => id === 0)?.at ?? [0, 0];
    player.showWindow(gameWindow.size, x, y);
    for (const { id, handle, at } of sprites) if (id > 0) player.addToWindow(handle, ...at);
  }

  controls() {
    return <Controls view={this} />;
  }

  overlay() {
    return <Overlay view={this} />;
  }

  async add(path: string): Promise<void> {
    const sprite = await library.open(path);
    const [x, y] = SPOTS[this.#added++ % SPOTS.length] ?? [0, 0];
    const spot: Pair = [Math.round(gameWindow.size[0] * x), Math.round(gameWindow.size[1] * y)];
    const at = sprite?.handle?.placeInWindow(gameWindow.size, ...spot)?.misfit ? undefined : spot;
    this.#state.set({ placed: [...this.#state.placed, { id: this.#added, path, at }] });
  }

  move(id: number, to: Pair): void {
    const at = to.map((side) => Math.max(-MOST_CELLS, Math.min(side, MOST_CELLS))) as Pair;
    const placed = this.#state.placed.map((it) => (it.id === id ? { ...it, at } : it));
    this.#state.set({ placed });
  }

  remove(id: number): void {
    this.#state.set({ placed: this.#state.placed.filter((it) => it.id !== id) });
  }
}

function Controls({ view }: { view: WindowView }) {
  const paths = [...library.entries.values()].filter((it) => it.isText).map((it) => it.path);
  const names = paths.map(fileName);
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return (
    <div class="window-controls">
      <select
        aria-label="Add a sprite"
        value=""
        onChange={({ currentTarget: select }) => {
          inBackground(view.add(select.value));
          select.value = "";
        }}
      >
        <option value="" disabled>
          Add a sprite…
        </option>
        {paths.map((path) => (
          <option key={path} value={path}>
            {isShared(fileName(path)) ? path : fileName(path)}
          </option>
        ))}
      </select>
      <Menu label="Size and positions" face="Size and positions">
        <Pairs
          name="Window"
          parts={["columns", "rows"]}
          values={gameWindow.size}
          limits={{ min: 1, max: MOST_CELLS, step: 1 }}
          onChange={(size) => gameWindow.set({ size })}
        />
        {view.sprites.map(({ id, name, at }) => (
          <Pairs
            key={id}
            name={name}
            parts={["x", "y"]}
            values={at}
            limits={{ min: -MOST_CELLS, max: MOST_CELLS, step: "any" }}
            onChange={(to) => view.move(id, to)}
            onRemove={id > 0 ? () => view.remove(id) : undefined}
          />
        ))}
      </Menu>
    </div>
  );
}

interface PairsProps {
  name: string;
  parts: [string, string];
  values: Pair;
  limits: { min: number; max: number; step: 1 | "any" };
  onChange: (values: Pair) => void;
  onRemove?: () => void;
}

function Pairs({ name, parts, values, limits, onChange, onRemove }: PairsProps) {
  return (
    <div class="window-row">
      <span title={name}>{name}</span>
      {parts.map((part, index) => (
        <input
          key={part}
          type="number"
          aria-label={`${name} ${part}`}
          title={part}
          value={values[index]}
          {...limits}
          onChange={({ currentTarget: input }) => {
            const isValid = input.reportValidity() && Number.isFinite(input.valueAsNumber);
            if (isValid) onChange(values.with(index, input.valueAsNumber) as Pair);
            else input.value = String(values[index]);
          }}
        />
      ))}
      {onRemove && <IconButton icon="close" label={`Remove ${name}`} onClick={onRemove} />}
    </div>
  );
}

function Overlay({ view }: { view: WindowView }) {
  const { sprites } = view;
  const [left, top] = viewport.origin;
  const [across, down] = [CELL.width, CELL.height].map((it) => it * viewport.state.zoom) as Pair;
  const area = ({ cells }: { cells: number[] }) => (cells[2] ?? 0) * (cells[3] ?? 0);
  // A small sprite can be reached even behind a large one.
  const layers = sprites.toSorted((a, b) => area(b) - area(a));
  return (
    <div class="handles in-window" data-over-canvas>
      {layers.map(({ id, name, at, misfit, cells: [x, y, width, height] }) => {
        const move = ([right, lower]: Pair) => view.move(id, [at[0] + right, at[1] + lower]);
        const follow = ([x, y]: Pair) =>
          move([Math.round(x / CELL.width), Math.round(y / CELL.height)]);
        return (
          <div
            key={id}
            class={misfit ? "handle placed misfit" : "handle placed"}
            style={boxStyle([left + x * across, top + y * down, width * across, height * down])}
            role="application"
            aria-label={`${name} at ${at.join(", ")}: move it with the arrow keys`}
            tabIndex={0}
            onKeyDown={(event) => {
              if (event.key === "Delete" && id > 0) view.remove(id);
              else onArrows(move)(event);
            }}
            onPointerDown={(event) => startDrag(event, () => follow)}
          >
            <span>{at.join(", ")}</span>
          </div>
        );
      })}
      <div class="misfits" role="status">
        {sprites.map(
          ({ id, name, misfit }) =>
            misfit && (
              <p key={id} class="warning">
                {name} {misfit}.
              </p>
            ),
        )}
      </div>
    </div>
  );
}
