// What can be dragged on stage while the Edit tab is open.

import type { Movement } from "#wasm";
import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { edit, form, type How, run } from "../state/editing";
import { current } from "../state/library";
import { flip } from "../state/look";
import { animation, animationIndex, originOnStage, zoom } from "../state/playing";
import { onArrows } from "./keys";
import { nudge } from "./Nudge";

type Pair = [number, number];
type Box = [number, number, number, number];
/** Follows one drag. It is given the whole way come so far, in the sprite's pixels. */
type Follow = (way: Pair) => void;

/** The sides that each grip moves: −1 for the left or top, 1 for the right or bottom. */
const GRIPS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x): Pair => [x, y]))
  .filter(([x, y]) => x || y);

export function Handles() {
  const shown = form.value;
  if (typeof shown === "string" || flip.value) return null;
  return (
    <div class="handles" onWheel={passToStage}>
      {shown.kind === "supertux" && !shown.isClone && <Hitbox />}
      {shown.kind === "weingine" && <Centre />}
      {["sparrow", "character"].includes(shown.kind) && <Art />}
    </div>
  );
}

function Hitbox() {
  const hitbox = animation.value?.hitbox;
  if (!hitbox) return null;
  const [x, y, width, height] = hitbox;
  const set = (hitbox: Box, gesture: unknown) =>
    edit({ supertux: { hitbox } }, { gesture, holdsArt: true });
  const move = ([right, down]: Pair, gesture: unknown) =>
    set([x + Math.round(right), y + Math.round(down), width, height], gesture);
  const resize = ([sideX, sideY]: Pair): Follow => {
    const gesture = {};
    return ([right, down]) => {
      const wider = Math.max(Math.round(right) * sideX, Math.ceil(1 - width));
      const taller = Math.max(Math.round(down) * sideY, Math.ceil(1 - height));
      set(
        [sideX < 0 ? x - wider : x, sideY < 0 ? y - taller : y, width + wider, height + taller],
        gesture,
      );
    };
  };
  const drag =
    (gesture = {}): Follow =>
    (way) =>
      move(way, gesture);
  return (
    <Handle
      name="Hitbox"
      box={[0, 0, width, height]}
      onDrag={drag}
      onStep={(by) => move(by, run("hitbox"))}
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
  const move = (moveCentre: Movement, how: How) =>
    edit({ weingine: { moveCentre } }, { ...how, holdsArt: true });
  return (
    <Handle
      name="Centre"
      box={[0, 0, 0, 0]}
      onDrag={() => stepwise(move, -1)}
      onStep={(steps) => move({ steps }, { gesture: run("centre") })}
    />
  );
}

function Art() {
  const box = useComputed(() => current.value?.handle.bounds(animationIndex.value)).value;
  return (
    box && (
      <Handle
        name="Art"
        box={box}
        onDrag={() => stepwise(nudge, 1)}
        onStep={(steps) => nudge({ steps })}
      />
    )
  );
}

/** A drag made of moves, each by what the last left over. `sign` relates the art's move to the handle's. */
function stepwise(
  move: (by: Movement, how: How) => { moved: Pair } | undefined,
  sign: number,
): Follow {
  const gesture = {};
  let [x, y] = [0, 0];
  return ([right, down]) => {
    const moved = move({ pixels: [right - x, down - y] }, { gesture })?.moved ?? [0, 0];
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
  const [x, y] = originOnStage.value ?? [0, 0];
  const [left, top, width, height] = box.map((length) => length * zoom.value) as Box;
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
  const target = down.currentTarget as HTMLElement;
  const control = new AbortController();
  const onMove = ({ clientX, clientY, pointerId }: PointerEvent) => {
    if (pointerId !== down.pointerId) return;
    follow([(clientX - down.clientX) / zoom.peek(), (clientY - down.clientY) / zoom.peek()]);
  };
  target.setPointerCapture(down.pointerId);
  target.addEventListener("pointermove", onMove, { signal: control.signal });
  target.addEventListener("lostpointercapture", () => control.abort(), { signal: control.signal });
}

function passToStage(event: WheelEvent): void {
  event.preventDefault();
  document.getElementById("stage")?.dispatchEvent(new WheelEvent("wheel", event));
}
