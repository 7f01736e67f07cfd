import { useLayoutEffect, useRef } from "preact/hooks";
import { fileName } from "../../core/paths";
import { reducedMotion } from "../media";
import { painted } from "../parts/background";
import "./first-look.css";
import type { Look } from "./small-core";

/** Stands where the workspace will be, while the page's core is on its way. */
export function FirstLook({ look }: { look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const plays = !reducedMotion.value;
  useLayoutEffect(
    () => (canvas.current ? look.show(canvas.current, plays) : undefined),
    [look, plays],
  );
  const name = fileName(look.path);
  return (
    <main class="first-look">
      <div {...painted("first-look-art", look.isText ? "#000000" : "checker")}>
        <canvas ref={canvas} role="img" aria-label={name} />
      </div>
      <h2>{name}</h2>
    </main>
  );
}
