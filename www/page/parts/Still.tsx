// A small picture of one frame.

import type { Player, Settings } from "#wasm";
import { useEffect, useRef } from "preact/hooks";
import { Controller } from "../../core/controller";
import type { Part } from "../workspace";
import { showCast } from "../workspace/player";
import { yieldToBrowser, shouldYield } from "../yield";

/** Few at a time, since each may decode a large sheet. */
const AT_ONCE = 2;

type Job = (done: () => void) => void;

const waiting = new Set<Job>();
let running = 0;

function startNext(): void {
  for (const job of waiting) {
    if (running >= AT_ONCE) return;
    waiting.delete(job);
    running += 1;
    job(() => {
      running -= 1;
      // Those of a decoded sheet are ready at once, and would all run in one task.
      if (shouldYield()) void yieldToBrowser().then(startNext);
      else startNext();
    });
  }
}

interface Props {
  /** The sprite, then its layers. A new list is a reason to draw again. */
  parts: Part[];
  animation: number;
  frame?: number;
  settings?: Settings;
  /** The length of a side, in CSS pixels. */
  size: number;
  /** Is called while the player can still say where it drew the frame. */
  onDrawn?: (canvas: HTMLCanvasElement, player: Player) => void;
}

export function Still({ parts, animation, frame = 0, settings, size, onDrawn }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || parts.length === 0) return;
    let finish: (() => void) | undefined;
    const job: Job = (done) => {
      const controller: Controller = new Controller(canvas, ({ type }) => {
        if (type === "ready" && finish) onDrawn?.(canvas, player);
        if (type === "ready") finish?.();
      });
      const { player } = controller;
      finish = () => {
        finish = undefined;
        controller.free();
        done();
      };
      const side = Math.round(size * devicePixelRatio);
      player.resize(side, side, devicePixelRatio);
      player.configure({ ...settings, keep: "frame", margin: 2 });
      if (!showCast(controller, parts, false)) return finish();
      player.select(animation);
      controller.seekFrame(frame);
    };
    waiting.add(job);
    startNext();
    return () => {
      waiting.delete(job);
      // After the others that leave with it, so that none of those is started.
      queueMicrotask(() => finish?.());
    };
  }, [parts, animation, frame, settings, size]);
  const kind = parts[0]?.sprite.summary.isText ? "still text" : "still";
  return (
    <canvas
      ref={ref}
      class={kind}
      style={{ width: `${size}px`, height: `${size}px` }}
      aria-hidden="true"
    />
  );
}
