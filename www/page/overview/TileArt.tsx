import type { Entry } from "#wasm";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Controller } from "../../core/controller";
import { reducedMotion } from "../media";
import { Icon } from "../parts/Icon";
import { Still } from "../parts/Still";
import { library, type Part } from "../workspace";
import { showCast } from "../workspace/player";
import { inBackground } from "../workspace/traps";

/** The length of a picture's side, in CSS pixels. */
const SIZE = 92;
/** The same for a stage, which is wide. It fills its tile, and the rest is cut off. */
const STAGE_SIZE = 200;
/** Milliseconds before a tile plays, so that a pointer which passes over decodes nothing. */
const PLAY_DELAY = 150;

interface Props {
  entry: Entry;
  plays: boolean;
  /** Leaves it blank for now, unless it plays or has been read already. */
  waits: boolean;
}

/** The picture of a tile that is on screen. A still holds no image once it is drawn. */
export function TileArt({ entry, plays, waits }: Props) {
  const hasFrames = entry.animations.some(({ frames }) => frames > 0);
  const isWanted = hasFrames && (plays || !waits);
  useEffect(() => {
    if (isWanted) inBackground(library.open(entry.path));
  }, [entry.path, isWanted]);
  const sprite = library.at(entry.path);
  const parts = useMemo(() => (sprite ? [{ sprite, swaps: [] }] : []), [sprite, sprite?.handle]);
  if (!hasFrames) return <Icon name="file" />;
  if (!sprite) return null;
  const { start } = sprite.summary;
  const size = sprite.isStage ? STAGE_SIZE : SIZE;
  return (
    <>
      {plays && !reducedMotion.value && <Loop parts={parts} animation={start} size={size} />}
      <Still key="still" parts={parts} animation={start} size={size} />
    </>
  );
}

/** Takes the still's place once its images have come. */
function Loop({ parts, animation, size }: { parts: Part[]; animation: number; size: number }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    let controller: Controller | undefined;
    const timer = setTimeout(() => {
      controller = new Controller(canvas, ({ type }) => {
        if (type === "ready") canvas.classList.add("ready");
      });
      controller.followScreen();
      controller.player.configure({ keep: "recent", margin: 2, loop: true });
      if (!showCast(controller, parts, false)) return;
      controller.player.select(animation);
      controller.play();
    }, PLAY_DELAY);
    return () => (clearTimeout(timer), controller?.free());
  }, [parts, animation]);
  const style = { width: `${size}px`, height: `${size}px` };
  return <canvas ref={ref} class="loop" style={style} aria-hidden="true" />;
}
