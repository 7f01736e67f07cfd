import type { SpriteChange } from "#wasm";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { painted } from "../parts/background";
import { IconButton } from "../parts/Icon";
import { animationName } from "../words";
import { type OpenSprite, viewport, workspace } from "../workspace";
import { Changes } from "./Changes";
import type { OpenComparison } from "./model";
import { PlayerPair } from "./players";

const VIEWS = { beside: "Side by side", overlaid: "Overlaid", difference: "Difference" };
const TITLES = ["Before", "After"];
const FACINGS = [
  [2, "South"],
  [3, "Southeast"],
  [6, "East"],
  [9, "Northeast"],
  [8, "North"],
  [7, "Northwest"],
  [4, "West"],
  [1, "Southwest"],
] as const;

/** What the user asked to see. */
interface Wish {
  name?: string;
  facing?: number;
  /** The new version's frame to pause on. Asking for it again makes a new object. */
  frame?: { index: number };
}

/** Both versions playing, and the list of what changed. */
export function Versions({
  comparison,
  sprite,
}: {
  comparison: OpenComparison;
  sprite: OpenSprite;
}) {
  const [before, after] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const [view, mix, wish] = [useSignal("beside"), useSignal(50), useSignal<Wish>({})];
  const [players, setPlayers] = useState<PlayerPair>();
  const [shown] = useState(viewport.animationName);
  const { sides, rows, found } = comparison;
  useLayoutEffect(() => {
    if (!sides || !before.current || !after.current) return;
    const pair = new PlayerPair(
      [before.current, after.current],
      [sides[0].handle, sides[1].handle],
    );
    setPlayers(pair);
    return () => (setPlayers(undefined), pair.free());
  }, [sides, before, after]);

  // It starts on the viewport's animation, unless only others have changed.
  const changes = found?.changes ?? [];
  const first = changes.find((it) => it.animation === shown) ?? changes.find((it) => it.animation);
  const named = (name?: string | null) => rows.find((it) => it.name === name);
  const row = named(wish.value.name) ?? named(first?.animation) ?? named(shown) ?? rows[0];
  const facing = wish.value.facing ?? first?.facings?.[0] ?? sprite.settings.facing;
  const [[old, fresh], { frame }] = [row?.indices ?? [], wish.value];
  const { background, overlays } = workspace.backdrop;
  const { flip, smooth } = sprite.settings;
  useLayoutEffect(() => {
    const guides = overlays.filter((it) => it !== "onion" && !sprite.isStage);
    players?.select([old, fresh], { facing, flip, smooth, overlays: guides });
    if (frame) players?.showFrame(frame.index);
  }, [players, old, fresh, frame, facing, flip, smooth, overlays, sprite]);

  const show = ({ animation, facings, frames = [], kind }: SpriteChange) => {
    const { name, indices } = named(animation) ?? row ?? {};
    const count = sides?.[1].summary.animations[indices?.[1] ?? -1]?.frames ?? 0;
    // A change to a few frames would flash by.
    const index = frames.length < count && kind !== "timing" ? frames[0] : undefined;
    const frame = index === undefined ? undefined : { index };
    wish.value = { name, facing: facings?.[0] ?? facing, frame };
  };
  const changed = new Set(changes.map(({ animation }) => animation));
  const isDifference = view.value === "difference";
  return (
    <>
      <div class="compare-views" role="group" aria-label="View">
        {Object.entries(VIEWS).map(([id, label]) => (
          <button
            key={id}
            type="button"
            aria-pressed={view.value === id}
            onClick={() => (view.value = id)}
          >
            {label}
          </button>
        ))}
      </div>
      <div {...painted(`compare-art ${view.value}`, isDifference ? "#000000" : background)}>
        <div class="compare-canvases" style={{ "--mix": mix.value / 100 }}>
          {[before, after].map((ref, side) => (
            <div key={side} class={row?.indices[side] === undefined ? "absent" : ""}>
              <canvas ref={ref} role="img" aria-label={TITLES[side]} />
            </div>
          ))}
        </div>
        <div class="compare-labels">
          {TITLES.map((title, side) => (
            <span key={title}>
              <b>{title}</b>
              {players && !sprite.isStage && (
                <FrameLabel
                  players={players}
                  side={side}
                  isThere={row?.indices[side] !== undefined}
                />
              )}
            </span>
          ))}
        </div>
        {view.value === "overlaid" && (
          <input
            type="range"
            aria-label="Mix of before and after"
            value={mix.value}
            onInput={(event) => (mix.value = event.currentTarget.valueAsNumber)}
          />
        )}
        {isDifference && <small>Black is the same in both</small>}
      </div>
      <div class="compare-controls">
        {players && <Clock players={players} />}
        <div>
          {rows.length > 1 && (
            <select
              aria-label="Animation"
              value={rows.findIndex((it) => it === row)}
              onChange={({ currentTarget }) => {
                wish.value = { name: rows[currentTarget.selectedIndex]?.name, facing };
              }}
            >
              {rows.map(({ name }, index) => (
                <option key={name} value={index}>
                  {animationName(name) + (changed.has(name) ? " (changed)" : "")}
                </option>
              ))}
            </select>
          )}
          {sides?.some(({ summary }) => summary.facings) && (
            <select
              aria-label="Facing"
              value={facing}
              onChange={({ currentTarget }) => {
                wish.value = { name: row?.name, facing: Number(currentTarget.value) };
              }}
            >
              {FACINGS.map(([digit, name]) => (
                <option key={digit} value={digit}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <IconButton icon="subtract" label="Zoom out" onClick={() => players?.zoom("out")} />
          <IconButton icon="add" label="Zoom in" onClick={() => players?.zoom("in")} />
          <button type="button" onClick={() => players?.fit()}>
            Fit
          </button>
        </div>
      </div>
      <Changes comparison={comparison} current={row?.name} onPick={show} />
    </>
  );
}

function FrameLabel(props: { players: PlayerPair; side: number; isThere: boolean }) {
  const { frame = 0, frames = 0 } = props.players.state.frames[props.side] ?? {};
  if (!props.isThere) return <> · not there</>;
  return <>{frames > 1 && ` · frame ${frame + 1} of ${frames}`}</>;
}

function Clock({ players }: { players: PlayerPair }) {
  const { playing, time, duration } = players.state;
  return (
    <div>
      <IconButton icon="previous" label="Previous frame" onClick={() => players.step(-1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => (playing ? players.pause() : players.play())}
      />
      <IconButton icon="next" label="Next frame" onClick={() => players.step(1)} />
      <input
        type="range"
        aria-label="Time"
        max={Math.max(0, Math.ceil(duration) - 1)}
        value={time}
        disabled={duration === 0}
        onInput={(event) => (players.pause(), players.seek(event.currentTarget.valueAsNumber))}
      />
    </div>
  );
}
