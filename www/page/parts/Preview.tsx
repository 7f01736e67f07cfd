// An animation that loops while it is in sight.

import type { Settings, StageView, Tiles } from "#wasm";
import { useEffect, useRef, useState } from "preact/hooks";
import { Controller } from "../../core/controller";
import { reducedMotion } from "../media";
import { type Part, status } from "../workspace";
import { showCast } from "../workspace/player";

interface Props {
  parts: Part[];
  /** Undefined leaves a character to its dance. */
  animation: number | undefined;
  /** Several animations, to play side by side in its place. */
  tiles?: Tiles & { animations: number[] };
  settings?: Settings;
  /** How a stage is shown. */
  view?: StageView;
}

export function Preview({ parts, animation, tiles, settings, view }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [near, setNear] = useState(false);
  // Drawing would slow the opening of files.
  const still = reducedMotion.value || status.isBusy;

  useEffect(() => {
    const sight = new IntersectionObserver((entries) => setNear(!!entries.at(-1)?.isIntersecting));
    if (ref.current) sight.observe(ref.current);
    return () => sight.disconnect();
  }, []);

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || !near) return;
    const controller = new Controller(canvas, ({ type }) => {
      if (type === "ready") canvas.toggleAttribute("data-drawn", true);
    });
    const { player } = controller;
    controller.followScreen();
    const loop = animation !== undefined || undefined;
    player.configure({ keep: "recent", margin: 12, ...settings, loop });
    if (view) player.viewStage(view);
    showCast(controller, parts, false);
    if (tiles) player.tile(Uint32Array.from(tiles.animations), tiles);
    else if (animation !== undefined) player.select(animation);
    if (!still) controller.play();
    return () => controller.free();
  }, [parts, animation, tiles, settings, view, near, still]);

  return <canvas ref={ref} class="preview" aria-hidden="true" />;
}
