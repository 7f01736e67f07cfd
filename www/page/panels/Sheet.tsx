import { Player, type SheetHandle, type SheetRegion } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fileName } from "../../core/paths";
import { followScreen } from "../../core/surface";
import { steer, zoomTo } from "../parts/gestures";
import { IconButton } from "../parts/Icon";
import { goToSource, sourcePlace } from "../state/layout";
import type { Item } from "../state/library";
import { facing } from "../state/look";
import { animationIndex, frame, goToFrame, selectAnimation } from "../state/playing";
import { counted, rectangle, some } from "../words";

/** The image of the current frame, with every rectangle that the sprite cuts from it. */
export function Sheet({ item }: { item: Item }) {
  // A blank frame leaves the sheet of the frame before it.
  const last = useRef<string>(undefined);
  const image = useComputed(() => (last.current = frame.value?.image ?? last.current)).value;
  if (image !== undefined) return <SheetView item={item} image={image} />;
  return (
    <p class="empty">
      {item.summary.isText ? "A text sprite has no sheet." : "This frame draws no image."}
    </p>
  );
}

function SheetView({ item, image }: { item: Item; image: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [player, setPlayer] = useState<Player>();
  const sheet = useRef<SheetHandle>(undefined);
  const count = useSignal(0);
  const hovered = useSignal<SheetRegion | null>(null);

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const made = new Player(canvas, () => undefined);
    made.configure({ keep: "recent", margin: 12 });
    const unfollow = followScreen(canvas, made);
    const unsteer = steer(canvas, made, ({ x, y }) => goTo(sheet.current?.regionAt(made, x, y)));
    setPlayer(made);
    return () => (unsteer(), unfollow(), made.free());
  }, []);

  useLayoutEffect(() => {
    if (!player) return;
    const made = (sheet.current = item.handle.sheet(image, facing.value));
    made?.show(player, true);
    count.value = made?.count() ?? 0;
    return () => made?.free();
  }, [player, item, image, facing.value]);

  const shown = frame.value;
  useEffect(() => {
    const rects = [...(shown?.rect ?? []), ...(hovered.value?.rect ?? [])];
    if (player) sheet.current?.highlight(player, new Float64Array(rects));
  }, [player, shown, hovered.value]);

  const onPointerMove = ({ offsetX, offsetY }: PointerEvent) => {
    hovered.value = (player && sheet.current?.regionAt(player, offsetX, offsetY)) ?? null;
  };
  const region = hovered.value;
  const names = region?.frames.map(
    ([each, index], at) => (at < 2 && item.handle.frame(each, index)?.name) || "",
  );
  const place = shown?.place;
  return (
    <div class="sheet">
      <div class="scene checker">
        <canvas
          ref={ref}
          role="img"
          aria-label={`The image ${fileName(image)}`}
          onPointerMove={onPointerMove}
          onPointerLeave={() => (hovered.value = null)}
        />
      </div>
      <div class="sheet-caption">
        <strong>{names ? some(names, 2) : fileName(image)}</strong>
        <span class="quiet">
          {region ? rectangle(region.rect) : counted(count.value, "rectangle")}
        </span>
      </div>
      <div class="toolbar">
        <IconButton
          icon="subtract"
          label="Zoom sheet out"
          onClick={() => player && zoomTo(ref.current, player, "out")}
        />
        <IconButton
          icon="add"
          label="Zoom sheet in"
          onClick={() => player && zoomTo(ref.current, player, "in")}
        />
        <button type="button" aria-label="Fit sheet" onClick={() => player?.fit()}>
          Fit
        </button>
        <span class="spacer" />
        {place && (
          <button type="button" class="link" onClick={() => goToSource(place)}>
            Line {place.line}
          </button>
        )}
      </div>
    </div>
  );
}

/** Goes to a region's frame, in the current animation if that has one, and marks its line. */
function goTo(region: SheetRegion | null | undefined): void {
  const target =
    region?.frames.find(([each]) => each === animationIndex.value) ?? region?.frames[0];
  if (!target) return;
  selectAnimation(target[0]);
  goToFrame(target[1]);
  sourcePlace.value = frame.value?.place ?? undefined;
}
