import { useLayoutEffect, useRef } from "preact/hooks";
import { fileName } from "../../core/paths";
import { Handles } from "../edit/Handles";
import { GameBar } from "../game/GameBar";
import { painted } from "../parts/background";
import { steer } from "../parts/gestures";
import { Lazy } from "../parts/Lazy";
import { pickColour } from "../panels/Recolour";
import { animationName } from "../words";
import { CharacterBar } from "../character/CharacterBar";
import { layout, type OpenSprite, viewport, workspace } from "../workspace";
import { Compass } from "./Compass";
import { Grid } from "./Grid";
import { Needs } from "./Needs";
import { Notice } from "./Notice";
import { Toolbar } from "./Toolbar";

const loadOffer = async () => (await import("../edit/Offer")).Offer;
const loadHitboxes = async () => (await import("../game/Hitboxes")).Hitboxes;

/** The selected sprite, large. */
export function Viewport({ sprite }: { sprite: OpenSprite }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const [player, unmount] = viewport.mount(canvas);
    const unsteer = steer(canvas, player, (at) => pickColour(canvas, at));
    return () => (unsteer(), unmount());
  }, []);
  const name = [
    fileName(sprite.path),
    viewport.animation && animationName(viewport.animation.name),
  ];
  return (
    <section class="viewport" aria-label="Viewport">
      <Needs key={`needs ${sprite.path}`} sprite={sprite} />
      {sprite.summary.takesGrid && <Lazy key={sprite.path} load={loadOffer} props={{ sprite }} />}
      <div {...painted("scene", workspace.backdrop.background)}>
        <canvas
          id="viewport"
          ref={ref}
          class={sprite.settings.pickingRegion === undefined ? "" : "picking"}
          hidden={layout.showsGrid}
          role="img"
          aria-label={name.filter(Boolean).join(", ")}
        />
        {sprite.settings.showsHitboxes && !layout.showsGrid && !sprite.game && (
          <Lazy load={loadHitboxes} props={{ sprite }} />
        )}
        {layout.tab === "Edit" && !layout.showsGrid && !sprite.game && <Handles sprite={sprite} />}
        {!layout.showsGrid && sprite.game?.overlay?.()}
        {layout.showsGrid ? <Grid key={sprite.path} sprite={sprite} /> : <Notice sprite={sprite} />}
        {sprite.summary.facings && (layout.showsGrid || !sprite.game?.showsEveryFacing) && (
          <Compass sprite={sprite} />
        )}
      </div>
      <CharacterBar key={sprite.path} sprite={sprite} />
      <div class="toolbars">
        <GameBar key={`game ${sprite.path}`} sprite={sprite} />
        <Toolbar sprite={sprite} />
      </div>
    </section>
  );
}
