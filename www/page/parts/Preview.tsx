// An animation that loops while it is in sight.

import { Player, type Settings } from "#wasm";
import { useEffect, useRef, useState } from "preact/hooks";
import { followScreen } from "../../core/surface";
import { reducedMotion } from "../media";
import { type Part, status } from "../workspace";
import { showCast } from "../workspace/player";

interface Props {
  parts: Part[];
  animation: number;
  settings?: Settings;
}

export function Preview({ parts, animation, settings }: Props) {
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
    if (!ref.current || !near) return;
    const player = new Player(ref.current, () => undefined);
    const unfollow = followScreen(ref.current, player);
    player.configure({ keep: "recent", margin: 12, ...settings, loop: true });
    showCast(player, parts, false);
    player.select(animation);
    if (!still) player.play();
    return () => {
      unfollow();
      player.free();
    };
  }, [parts, animation, settings, near, still]);

  return <canvas ref={ref} class="preview" aria-hidden="true" />;
}
