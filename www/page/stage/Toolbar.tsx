import type { Overlay } from "#wasm";
import { painted } from "../parts/background";
import { zoomTo } from "../parts/gestures";
import { Icon, IconButton } from "../parts/Icon";
import { Menu } from "../parts/Menu";
import { showsGrid } from "../state/layout";
import { current } from "../state/library";
import {
  background,
  flip,
  ghost,
  overlays,
  setBackground,
  smooth,
  toggleOverlay,
} from "../state/look";
import { animation, animationIndex, control, frameIndex, zoom } from "../state/playing";
import { animationName } from "../words";

const BACKGROUNDS = {
  checker: "Checkerboard",
  "#000000": "Black",
  "#808080": "Grey",
  "#ffffff": "White",
};
const SAMPLINGS = [
  [undefined, "Automatic"],
  [true, "Smooth"],
  [false, "Nearest"],
] as const;

export function zoomStage(to: "in" | "out" | number): void {
  control((player) => zoomTo(document.getElementById("stage"), player, to));
}

/** The stage's view controls. */
export function Toolbar() {
  const grid = showsGrid.value;
  return (
    <div class="toolbar" role="group" aria-label="View">
      {!grid && <Zoom />}
      <span class="spacer" />
      <Backgrounds />
      {!grid && <Overlays />}
      <IconButton
        icon="flip"
        label="Flip"
        pressed={flip.value}
        onClick={() => (flip.value = !flip.value)}
      />
      <IconButton
        icon="grid"
        label="Grid of all animations"
        pressed={grid}
        onClick={() => (showsGrid.value = !grid)}
      />
    </div>
  );
}

function Zoom() {
  return (
    <>
      <IconButton icon="subtract" label="Zoom out" onClick={() => zoomStage("out")} />
      <output class="zoom" aria-label="Zoom" aria-live="off">
        {Math.round(zoom.value * 100)}%
      </output>
      <IconButton icon="add" label="Zoom in" onClick={() => zoomStage("in")} />
      <button type="button" onClick={() => control((player) => player.fit())}>
        Fit
      </button>
      <button type="button" title="Actual size" onClick={() => zoomStage(1)}>
        1:1
      </button>
    </>
  );
}

function Backgrounds() {
  return (
    <Menu label="Background" face={<span {...painted("swatch", background.value)} />}>
      {Object.entries(BACKGROUNDS).map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name="background"
            checked={background.value === value}
            onChange={() => setBackground(value)}
          />
          {name}
        </label>
      ))}
      <label>
        <input
          type="color"
          value={background.value === "checker" ? "#7fb2e5" : background.value}
          onInput={(event) => setBackground(event.currentTarget.value)}
        />
        Any colour
      </label>
    </Menu>
  );
}

function Overlays() {
  const summary = current.value?.summary;
  const offered: [Overlay, string, boolean | undefined][] = [
    ["origin", "Origin", true],
    ["hitbox", "Hitbox", !!animation.value?.hitbox],
    ["box", "Frame box", true],
    ["onion", "Onion skin", true],
    ["foot", "Foot circle", summary?.stands],
    ["cells", "Cell grid", summary?.isText],
  ];
  const haunting = ghost.value && summary?.animations[ghost.value.animation];
  const here = () => ({ animation: animationIndex.value, frame: frameIndex.value });
  return (
    <Menu label="Overlays" face={<Icon name="overlays" />}>
      {offered.map(
        ([overlay, name, applies]) =>
          applies && (
            <label key={overlay}>
              <input
                type="checkbox"
                checked={overlays.value.includes(overlay)}
                onChange={() => toggleOverlay(overlay)}
              />
              {name}
            </label>
          ),
      )}
      <label>
        <input
          type="checkbox"
          checked={!!ghost.value}
          onChange={() => (ghost.value = ghost.value ? undefined : here())}
        />
        <span>
          Ghost
          <small>
            {haunting
              ? `${animationName(haunting.name)}, frame ${(ghost.value?.frame ?? 0) + 1}`
              : "Keeps this frame behind"}
          </small>
        </span>
      </label>
      {!summary?.isText && (
        <fieldset>
          <legend>Sampling</legend>
          {SAMPLINGS.map(([value, name]) => (
            <label key={name}>
              <input
                type="radio"
                name="sampling"
                checked={smooth.value === value}
                onChange={() => (smooth.value = value)}
              />
              {name}
            </label>
          ))}
        </fieldset>
      )}
    </Menu>
  );
}
