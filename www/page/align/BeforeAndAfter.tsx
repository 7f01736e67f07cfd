// A pose over the idle's shape, where it is and where it would be.

import type { AlignedPose } from "#wasm";
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Still } from "../parts/Still";
import type { OpenSprite } from "../workspace";

/** The side of each picture, in CSS pixels. */
const SIDE = 160;
const SHADOW = "rgb(255 61 110 / 55%)";

type Box = [x: number, y: number, width: number, height: number];

/** One frame. Its boxes are in the game's pixels, from the character's position. */
export interface Picture {
  canvas: HTMLCanvasElement;
  /** What the canvas covers. */
  box: Box;
  /** What the animation covers. */
  bounds: Box;
}

interface SnapshotProps {
  sprite: OpenSprite;
  name: string;
  picture: Signal<Picture | undefined>;
}

/** Shows nothing, and draws an animation's last frame into `picture`. */
export function Snapshot({ sprite, name, picture }: SnapshotProps) {
  const index = sprite.indexOf(name) ?? 0;
  return (
    <div hidden>
      <Still
        parts={sprite.cast}
        animation={index}
        frame={(sprite.summary.animations[index]?.frames ?? 1) - 1}
        size={SIDE}
        onDrawn={(canvas, player) => {
          const [[x, y], { zoom }] = [player.origin(), player.state()];
          const box: Box = [-x / zoom, -y / zoom, SIDE / zoom, SIDE / zoom];
          picture.value = { canvas, box, bounds: sprite.handle?.bounds(index) ?? box };
        }}
      />
    </div>
  );
}

interface Props {
  sprite: OpenSprite;
  pose: AlignedPose;
  idle: Picture | undefined;
  /** What to write under each. */
  captions: string[];
}

export function BeforeAndAfter({ sprite, pose, idle, captions }: Props) {
  const picture = useSignal<Picture>();
  const refs = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  useEffect(() => {
    const before = picture.value;
    if (!before || !idle) return;
    const move = ([x, y, ...size]: Box): Box => [x + pose.moved[0], y + pose.moved[1], ...size];
    const after = { ...before, box: move(before.box), bounds: move(before.bounds) };
    const view = squareAround([idle, before, after].map(({ bounds }) => bounds));
    [before, after].forEach((own, index) => draw(refs[index]?.current, view, idle, own));
  }, [picture.value, idle, pose]);
  return (
    <div class="align-pair">
      <Snapshot sprite={sprite} name={pose.name} picture={picture} />
      {["Before", "After"].map((title, index) => (
        <figure key={title}>
          <canvas ref={refs[index]} class="checker" aria-hidden="true" />
          <figcaption>
            {title} <span class="quiet">{captions[index]}</span>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

function squareAround(boxes: Box[]): Box {
  const span = (axis: 0 | 1) => {
    const edges = boxes.flatMap((box) => [box[axis], box[axis] + box[axis ? 3 : 2]]);
    const [low, high] = [Math.min(...edges), Math.max(...edges)];
    return { middle: (low + high) / 2, length: high - low };
  };
  const [across, down] = [span(0), span(1)];
  const side = 1.06 * Math.max(across.length, down.length);
  return [across.middle - side / 2, down.middle - side / 2, side, side];
}

function draw(
  canvas: HTMLCanvasElement | null | undefined,
  view: Box,
  idle: Picture,
  pose: Picture,
) {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) return;
  canvas.width = canvas.height = Math.round(SIDE * devicePixelRatio);
  context.scale(canvas.width / view[2], canvas.height / view[3]);
  context.translate(-view[0], -view[1]);
  context.drawImage(idle.canvas, ...idle.box);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = SHADOW;
  context.fillRect(...view);
  context.globalCompositeOperation = "source-over";
  context.drawImage(pose.canvas, ...pose.box);
}
