// What can be dragged in the viewport while the Edit tab is open.

import type { Movement } from "#wasm";
import type { ComponentChildren } from "preact";
import { Lazy } from "../parts/Lazy";
import { type EditTarget, editor, type OpenSprite, viewport } from "../workspace";
import type { How } from "../workspace/editor";
import { type BeginDrag, startDrag } from "./drag";
import { onArrows } from "./keys";
import { nudge } from "./Nudge";

type Target = EditTarget | undefined;
type Pair = [number, number];
type Box = [number, number, number, number];

/** The sides that each grip moves: −1 for the left or top, 1 for the right or bottom. */
const GRIPS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x): Pair => [x, y]))
  .filter(([x, y]) => x || y);

const loadPaper = async () => (await import("../dragonfly/Paper")).Paper;

export function Handles({ sprite }: { sprite: OpenSprite }) {
  const shown = editor.form;
  if (typeof shown === "string" || sprite.settings.flip) return null;
  return (
    <div class="handles" data-over-canvas>
      {shown.kind === "supertux" && !shown.isClone && <Hitbox />}
      {shown.kind === "dragonfly" && <Lazy load={loadPaper} props={{ sprite, form: shown }} />}
      {shown.kind === "weingine" && <Centre />}
      {["sparrow", "character"].includes(shown.kind) && <Art sprite={sprite} />}
    </div>
  );
}

function Hitbox() {
  const hitbox = editor.animation?.hitbox;
  if (!hitbox) return null;
  return (
    <Handle
      name="Hitbox"
      box={[0, 0, hitbox[2], hitbox[3]]}
      onDrag={changeHitbox(moved)}
      onStep={(by) => setHitbox(editor.target, moved(hitbox, by), editor.run("hitbox"))}
    >
      {GRIPS.map((sides) => (
        <span
          key={String(sides)}
          class="grip"
          data-sides={sides}
          style={{ left: `${50 + 50 * sides[0]}%`, top: `${50 + 50 * sides[1]}%` }}
          onPointerDown={(event) => startDrag(event, changeHitbox(resized(sides)))}
        />
      ))}
    </Handle>
  );
}

function setHitbox(target: Target, hitbox: Box, gesture: object): void {
  editor.edit(target, { supertux: { hitbox } }, { gesture, holdsArt: true });
}

/** The drag starts from the hitbox as it is once any typing has been committed. */
function changeHitbox(change: (start: Box, way: Pair) => Box): BeginDrag {
  return (target, gesture) => {
    const start = editor.animation?.hitbox;
    return start ? (way) => setHitbox(target, change(start, way), gesture) : undefined;
  };
}

function moved([x, y, width, height]: Box, [right, down]: Pair): Box {
  return [x + Math.round(right), y + Math.round(down), width, height];
}

function resized([sideX, sideY]: Pair) {
  return ([x, y, width, height]: Box, [right, down]: Pair): Box => {
    const wider = Math.max(Math.round(right) * sideX, Math.ceil(1 - width));
    const taller = Math.max(Math.round(down) * sideY, Math.ceil(1 - height));
    return [sideX < 0 ? x - wider : x, sideY < 0 ? y - taller : y, width + wider, height + taller];
  };
}

function Centre() {
  const move = (target: Target, moveCentre: Movement, how: How) =>
    editor.edit(target, { weingine: { moveCentre } }, { ...how, holdsArt: true });
  return (
    <Handle
      name="Centre"
      box={[0, 0, 0, 0]}
      onDrag={stepwise(move, -1)}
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
        onDrag={stepwise(nudge, 1)}
        onStep={(steps) => nudge(editor.target, { steps })}
      />
    )
  );
}

/** A drag made of moves, each by what the last left over. `sign` relates the art's move to the handle's. */
function stepwise(
  move: (target: Target, by: Movement, how: How) => { moved: Pair } | undefined,
  sign: number,
): BeginDrag {
  return (target, gesture) => {
    let [x, y] = [0, 0];
    return ([right, down]) => {
      const by = move(target, { pixels: [right - x, down - y] }, { gesture })?.moved ?? [0, 0];
      [x, y] = [x + sign * by[0], y + sign * by[1]];
    };
  };
}

interface HandleProps {
  name: string;
  /** In pixels from the sprite's position. */
  box: Box;
  onDrag: BeginDrag;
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
      onPointerDown={(event) => startDrag(event, onDrag)}
    >
      {children}
    </div>
  );
}
