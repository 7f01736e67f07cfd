import type { Overlay } from "#wasm";
import { painted } from "../parts/background";
import { zoomTo } from "../parts/gestures";
import { Icon, IconButton } from "../parts/Icon";
import { Menu } from "../parts/Menu";
import { animationName } from "../words";
import { layout, type OpenSprite, viewport, workspace } from "../workspace";

const BACKGROUNDS = {
  checker: "Checkerboard",
  "#000000": "Black",
  "#808080": "Grey",
  "#ffffff": "White",
};
const SAMPLINGS = [
  [undefined, "Automatic"],
  [true, "Smooth"],
  [false, "Sharp pixels"],
] as const;

export function zoomViewport(to: "in" | "out" | number): void {
  viewport.control((player) => zoomTo(document.getElementById("viewport"), player, to));
}

/** The viewport's view controls. */
export function Toolbar({ sprite }: { sprite: OpenSprite }) {
  const grid = layout.showsGrid;
  return (
    <div class="toolbar view-bar" role="group" aria-label="View">
      {!grid && <Zoom />}
      <span class="spacer" />
      <Backgrounds />
      {!grid && <Overlays sprite={sprite} />}
      <IconButton
        icon="flip"
        label="Flip"
        word="Flip"
        pressed={sprite.settings.flip}
        onClick={() => sprite.settings.set({ flip: !sprite.settings.flip })}
      />
      <IconButton
        icon="grid"
        label="Grid of all animations"
        word="Grid"
        pressed={grid}
        onClick={() => layout.set({ showsGrid: !grid })}
      />
    </div>
  );
}

function Zoom() {
  return (
    <>
      <IconButton icon="subtract" label="Zoom out" onClick={() => zoomViewport("out")} />
      <output class="zoom" aria-label="Zoom" aria-live="off">
        {Math.round(viewport.state.zoom * 100)}%
      </output>
      <IconButton icon="add" label="Zoom in" onClick={() => zoomViewport("in")} />
      <button type="button" onClick={() => viewport.control((player) => player.fit())}>
        Fit
      </button>
      <button type="button" title="Actual size" onClick={() => zoomViewport(1)}>
        1:1
      </button>
    </>
  );
}

function Backgrounds() {
  return (
    <Menu label="Background" face={<span {...painted("swatch", workspace.backdrop.background)} />}>
      {Object.entries(BACKGROUNDS).map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name="background"
            checked={workspace.backdrop.background === value}
            onChange={() => workspace.backdrop.set({ background: value })}
          />
          {name}
        </label>
      ))}
      <label>
        <input
          type="color"
          value={
            workspace.backdrop.background === "checker" ? "#7fb2e5" : workspace.backdrop.background
          }
          onInput={(event) => workspace.backdrop.set({ background: event.currentTarget.value })}
        />
        Any colour
      </label>
    </Menu>
  );
}

function Overlays({ sprite }: { sprite: OpenSprite }) {
  const { summary, settings } = sprite;
  const offered: [Overlay, string, boolean | undefined][] = [
    ["origin", "Origin", true],
    ["hitbox", "Hitbox", !!viewport.animation?.hitbox],
    ["box", "Frame box", true],
    ["onion", "Onion skin", true],
    ["foot", "Foot circle", summary.stands],
    ["cells", "Cell grid", summary.isText],
  ];
  const ghost = summary.animations[sprite.indexOf(settings.ghost?.animation) ?? -1];
  const toggleGhost = () => {
    const [animation, frame] = [viewport.animationName, viewport.state.frame];
    settings.set({ ghost: ghost || animation === undefined ? undefined : { animation, frame } });
  };
  return (
    <Menu label="Overlays" face={<Icon name="overlays" />}>
      {offered.map(
        ([overlay, name, applies]) =>
          applies && (
            <label key={overlay}>
              <input
                type="checkbox"
                checked={workspace.backdrop.overlays.includes(overlay)}
                onChange={() => workspace.toggleOverlay(overlay)}
              />
              {name}
            </label>
          ),
      )}
      <label>
        <input type="checkbox" checked={!!ghost} onChange={() => toggleGhost()} />
        <span>
          Ghost
          <small>
            {ghost
              ? `${animationName(ghost.name)}, frame ${(settings.ghost?.frame ?? 0) + 1}`
              : "Keeps this frame behind"}
          </small>
        </span>
      </label>
      {!summary.isText && (
        <fieldset>
          <legend>Sampling</legend>
          {SAMPLINGS.map(([value, name]) => (
            <label key={name}>
              <input
                type="radio"
                name="sampling"
                checked={sprite.settings.smooth === value}
                onChange={() => settings.set({ smooth: value })}
              />
              {name}
            </label>
          ))}
        </fieldset>
      )}
    </Menu>
  );
}
