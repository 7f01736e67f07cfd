import type { Player, SheetHandle, SheetRegion } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fileName } from "../../core/paths";
import { Controller } from "../../core/controller";
import { steer, zoomTo } from "../parts/gestures";
import { IconButton } from "../parts/Icon";
import { counted, rectangle, some } from "../words";
import { type OpenSprite, viewport, workspace } from "../workspace";

/** The image of the current frame, with every rectangle that the sprite cuts from it. */
export function Sheet({ sprite }: { sprite: OpenSprite }) {
  // A blank frame leaves the sheet of the frame before it.
  const last = useRef<string>(undefined);
  const image = useComputed(() => (last.current = viewport.frame?.image ?? last.current)).value;
  if (image !== undefined) return <SheetView sprite={sprite} image={image} />;
  return (
    <p class="empty">
      {sprite.summary.isText ? "A text sprite has no sheet." : "This frame draws no image."}
    </p>
  );
}

function SheetView({ sprite, image }: { sprite: OpenSprite; image: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [player, setPlayer] = useState<Player>();
  const sheet = useRef<SheetHandle>(undefined);
  const count = useSignal(0);
  const hovered = useSignal<SheetRegion | null>(null);

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const controller = new Controller(canvas);
    const made = controller.player;
    made.configure({ keep: "recent", margin: 12 });
    controller.followScreen();
    const unsteer = steer(canvas, made, ({ x, y }) =>
      goTo(sprite, sheet.current?.regionAt(made, x, y)),
    );
    setPlayer(made);
    return () => (unsteer(), controller.free());
  }, []);

  useLayoutEffect(() => {
    if (!player) return;
    const made = (sheet.current = sprite.handle?.sheet(image, sprite.settings.facing));
    made?.show(player, true);
    count.value = made?.count() ?? 0;
    return () => ((sheet.current = undefined), made?.free());
  }, [player, sprite.handle, image, sprite.settings.facing]);

  const shown = viewport.frame;
  useEffect(() => {
    const rects = [...(shown?.rect ?? []), ...(hovered.value?.rect ?? [])];
    if (player) sheet.current?.highlight(player, new Float64Array(rects));
  }, [player, shown, hovered.value]);

  const onPointerMove = ({ offsetX, offsetY }: PointerEvent) => {
    hovered.value = (player && sheet.current?.regionAt(player, offsetX, offsetY)) ?? null;
  };
  const region = hovered.value;
  const names = region?.frames.map(
    ([each, index], at) => (at < 2 && sprite.handle?.frame(each, index)?.name) || "",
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
          <button type="button" class="link" onClick={() => workspace.goToSource(place)}>
            Line {place.line}
          </button>
        )}
      </div>
    </div>
  );
}

/** Goes to a region's frame, in the current animation if that has one, and marks its line. */
function goTo(sprite: OpenSprite, region: SheetRegion | null | undefined): void {
  const target =
    region?.frames.find(([each]) => each === viewport.state.animation) ?? region?.frames[0];
  if (!target) return;
  workspace.selectAnimation(sprite.names[target[0]]);
  viewport.goToFrame(target[1]);
  sprite.settings.set({ sourcePlace: viewport.frame?.place ?? undefined });
}
