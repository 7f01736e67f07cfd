import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "#wasm";
import { fileName } from "../../core/paths";
import { onArrows } from "../edit/keys";
import { Library } from "../library/Library";
import { Panels } from "../panels/Panels";
import { Problems } from "../panels/Problems";
import { Source } from "../panels/Source";
import { steer } from "../parts/gestures";
import { Needs } from "../viewport/Needs";
import { Notice } from "../viewport/Notice";
import { layout, type OpenSprite, viewport, workspace } from "../workspace";
import { CastBar } from "./CastBar";
import { fixedAt, nudge } from "./changes";
import { type OpenStage, stageOf } from "./model";
import { mountStage } from "./player";
import { pressToEdit, selectAt } from "./pointer";
import { StageDetails } from "./StageDetails";
import { StageEdit } from "./StageEdit";
import { StageToolbar } from "./StageToolbar";
import "./stage.css";

const PANELS = { Library, Details: StageDetails, Edit: StageEdit, Problems, Source };

/** A stage with its characters, through the game's camera. */
export function Screen({ sprite }: { sprite: OpenSprite }) {
  const stage = stageOf(sprite);
  return (
    <>
      <section class="viewport" aria-label="Viewport">
        {stage.isStandIn ? <StandInBar sprite={sprite} /> : <Needs sprite={sprite} />}
        <div class="scene stage-scene">
          <Canvas stage={stage} />
          <Notice sprite={sprite} />
          {layout.tab === "Edit" && !sprite.breakage && <FixedNotice stage={stage} />}
        </div>
        <StageToolbar stage={stage} />
      </section>
      <CastBar stage={stage} />
      <Panels sprite={sprite} panels={PANELS} />
    </>
  );
}

function Canvas({ stage }: { stage: OpenStage }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const player = useRef<Player>(undefined);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const [own, unmount] = viewport.mount(canvas, (events) => mountStage(canvas, stage, events));
    const unsteer = steer(canvas, own, (point) => selectAt(stage, own, point));
    player.current = own;
    return () => (unsteer(), unmount(), stage.settings.set({ isPlayTesting: false }));
  }, [stage]);
  const name = stage.isStandIn ? "A plain stage" : fileName(stage.sprite.path);
  if (layout.tab !== "Edit") return <canvas id="viewport" ref={ref} role="img" aria-label={name} />;
  return (
    <canvas
      id="viewport"
      ref={ref}
      class="editing"
      role="application"
      aria-label={`${name}: move what is selected with the arrow keys`}
      tabIndex={0}
      onKeyDown={stage.selected && onArrows((steps) => nudge(stage, steps))}
      onPointerDown={(event) => player.current && pressToEdit(stage, player.current, event)}
    />
  );
}

function StandInBar({ sprite }: { sprite: OpenSprite }) {
  return (
    <div class="needs">
      <p>This mod has no stage, so this is a plain one.</p>
      <button
        type="button"
        class="add"
        onClick={() => sprite.settings.set({ showsStandIn: false })}
      >
        Back to the character
      </button>
    </div>
  );
}

/** Leads to the line that works out the position of what is selected. */
function FixedNotice({ stage }: { stage: OpenStage }) {
  const place = fixedAt(stage, stage.settings.selection);
  if (!place) return null;
  return (
    <div class="notice" role="status">
      <p>
        <strong>{stage.selected?.name}</strong> cannot be dragged: {fileName(place.path)} works out
        its position.
      </p>
      <button type="button" onClick={() => workspace.goToSource(place)}>
        Go to line {place.line}
      </button>
    </div>
  );
}
