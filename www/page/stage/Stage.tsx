import { useLayoutEffect, useRef } from "preact/hooks";
import { fileName } from "../../core/paths";
import { Handles } from "../edit/Handles";
import { painted } from "../parts/background";
import { steer } from "../parts/gestures";
import { pickColour } from "../panels/Recolour";
import { showsGrid, tab } from "../state/layout";
import { current } from "../state/library";
import { background, pickingRegion } from "../state/look";
import { animation, mountStage, player } from "../state/playing";
import { animationName } from "../words";
import { CharacterBar } from "../character/CharacterBar";
import { Compass } from "./Compass";
import { Grid } from "./Grid";
import { Notice } from "./Notice";
import { Toolbar } from "./Toolbar";

/** The selected sprite, large. */
export function Stage() {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const unmount = mountStage(canvas);
    const made = player.peek();
    const unsteer = made && steer(canvas, made, (at) => pickColour(canvas, at));
    return () => (unsteer?.(), unmount());
  }, []);
  const name = [
    fileName(current.value?.path ?? ""),
    animation.value && animationName(animation.value.name),
  ];
  return (
    <section class="stage" aria-label="Stage">
      <div {...painted("scene", background.value)}>
        <canvas
          id="stage"
          ref={ref}
          class={pickingRegion.value === undefined ? "" : "picking"}
          hidden={showsGrid.value}
          role="img"
          aria-label={name.filter(Boolean).join(", ")}
        />
        {tab.value === "Edit" && !showsGrid.value && <Handles />}
        {showsGrid.value ? <Grid /> : <Notice />}
        {current.value?.summary.facings && <Compass />}
      </div>
      <CharacterBar />
      <Toolbar />
    </section>
  );
}
