// What can be dragged in the viewport while the Edit tab is open.

import type { Movement } from "#wasm";
import type { ComponentChildren } from "preact";
import { type EditTarget, editor, type OpenSprite, viewport } from "../workspace";
import type { How } from "../workspace/editor";
import { onArrows } from "./keys";
import { nudge } from "./Nudge";

type Target = EditTarget | undefined;
type Pair = [number, number];
type Box = [number, number, number, number];
/** Follows one drag. It is given the whole way come so far, in the sprite's pixels. */
type Follow = (target: Target, way: Pair) => void;

/** The sides that each grip moves: −1 for the left or top, 1 for the right or bottom. */
const GRIPS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x): Pair => [x, y]))
  .filter(([x, y]) => x || y);

export function Handles({ sprite }: { sprite: OpenSprite }) {
  const shown = editor.form;
  if (typeof shown === "string" || sprite.settings.flip) return null;
  return (
    <div class="handles" onWheel={passToStage}>
      {shown.kind === "supertux" && !shown.isClone && <Hitbox />}
      {shown.kind === "weingine" && <Centre />}
      {["sparrow", "character"].includes(shown.kind) && <Art sprite={sprite} />}
    </div>
  );
}

function Hitbox() {
  const hitbox = viewport.animation?.hitbox;
  if (!hitbox) return null;
  const [x, y, width, height] = hitbox;
  const set = (target: Target, hitbox: Box, gesture: unknown) =>
    editor.edit(target, { supertux: { hitbox } }, { gesture, holdsArt: true });
  const move = (target: Target, [right, down]: Pair, gesture: unknown) =>
    set(target, [x + Math.round(right), y + Math.round(down), width, height], gesture);
  const resize = ([sideX, sideY]: Pair): Follow => {
    const gesture = {};
    return (target, [right, down]) => {
      const wider = Math.max(Math.round(right) * sideX, Math.ceil(1 - width));
      const taller = Math.max(Math.round(down) * sideY, Math.ceil(1 - height));
      set(
        target,
        [sideX < 0 ? x - wider : x, sideY < 0 ? y - taller : y, width + wider, height + taller],
        gesture,
      );
    };
  };
  const drag =
    (gesture = {}): Follow =>
    (target, way) =>
      move(target, way, gesture);
  return (
    <Handle
      name="Hitbox"
      box={[0, 0, width, height]}
      onDrag={drag}
      onStep={(by) => move(editor.target, by, editor.run("hitbox"))}
    >
      {GRIPS.map((sides) => (
        <span
          key={String(sides)}
          class="grip"
          data-sides={sides}
          style={{ left: `${50 + 50 * sides[0]}%`, top: `${50 + 50 * sides[1]}%` }}
          onPointerDown={(event) => startDrag(event, resize(sides))}
        />
      ))}
    </Handle>
  );
}

function Centre() {
  const move = (target: Target, moveCentre: Movement, how: How) =>
    editor.edit(target, { weingine: { moveCentre } }, { ...how, holdsArt: true });
  return (
    <Handle
      name="Centre"
      box={[0, 0, 0, 0]}
      onDrag={() => stepwise(move, -1)}
      onStep={(steps) => move(editor.target, { steps }, { gesture: editor.run("centre") })}
    />
  );
}

function Art({ sprite }: { sprite: OpenSprite }) {
  const box = sprite.handle?.bounds(viewport.state.animation);
  return (
    box && (
      <Handle
        name="Art"
        box={box}
        onDrag={() => stepwise(nudge, 1)}
        onStep={(steps) => nudge(editor.target, { steps })}
      />
    )
  );
}

/** A drag made of moves, each by what the last left over. `sign` relates the art's move to the handle's. */
function stepwise(
  move: (target: Target, by: Movement, how: How) => { moved: Pair } | undefined,
  sign: number,
): Follow {
  const gesture = {};
  let [x, y] = [0, 0];
  return (target, [right, down]) => {
    const moved = move(target, { pixels: [right - x, down - y] }, { gesture })?.moved ?? [0, 0];
    [x, y] = [x + sign * moved[0], y + sign * moved[1]];
  };
}

interface HandleProps {
  name: string;
  /** In pixels from the sprite's position. */
  box: Box;
  onDrag: () => Follow;
  onStep: (by: Pair) => void;
  children?: ComponentChildren;
}

function Handle({ name, box, onDrag, onStep, children }: HandleProps) {
  const [x, y] = viewport.origin;
  const [left, top, width, height] = box.map((length) => length * viewport.state.zoom) as Box;
  return (
    <div
      class={`handle ${name.toLowerCase()}`}
      style={{
        left: `${x + left}px`,
        top: `${y + top}px`,
        width: `${width}px`,
        height: `${height}px`,
      }}
      role="application"
      aria-label={`${name}: move it with the arrow keys`}
      tabIndex={0}
      onKeyDown={onArrows(onStep)}
      onPointerDown={(event) => startDrag(event, onDrag())}
    >
      {children}
    </div>
  );
}

function startDrag(down: PointerEvent, follow: Follow): void {
  if (down.button !== 0 || !down.isPrimary) return;
  down.stopPropagation();
  const element = down.currentTarget as HTMLElement;
  const { target, release } = editor.hold();
  const control = new AbortController();
  const onMove = ({ clientX, clientY, pointerId }: PointerEvent) => {
    if (pointerId !== down.pointerId) return;
    const { zoom } = viewport.state;
    follow(target, [(clientX - down.clientX) / zoom, (clientY - down.clientY) / zoom]);
  };
  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", onMove, { signal: control.signal });
  control.signal.addEventListener("abort", release);
  // The document hears of it even if the handle has been removed meanwhile.
  document.addEventListener("lostpointercapture", () => control.abort(), {
    signal: control.signal,
  });
}

function passToStage(event: WheelEvent): void {
  event.preventDefault();
  document.getElementById("stage")?.dispatchEvent(new WheelEvent("wheel", event));
}
