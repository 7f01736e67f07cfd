// One drag of a handle in the viewport.

import { reserve, tapSlack } from "../parts/gestures";
import { type EditTarget, editor, viewport } from "../workspace";

/** Follows one drag. It is given the whole way come so far, in the sprite's pixels. */
export type Follow = (way: [number, number]) => void;
/** Is called once the pointer has really moved. Edits made with `gesture` are undone as one. */
export type BeginDrag = (target: EditTarget, gesture: object) => Follow | undefined;

/**
 * A tap changes nothing. A second finger takes the drag back, and moves the view. `onDrop` is
 * called when a drag or a tap ends without being taken back.
 */
export function startDrag(down: PointerEvent, begin: BeginDrag, onDrop?: () => void): void {
  if (down.button !== 0 || !down.isPrimary || !reserve(down)) return;
  const { target, release } = editor.hold();
  if (!target) return;
  const control = new AbortController();
  const options = { signal: control.signal, capture: true };
  const gesture = {};
  let follow: Follow | undefined;
  const onMove = ({ clientX, clientY, pointerId }: PointerEvent) => {
    const [right, lower] = [clientX - down.clientX, clientY - down.clientY];
    if (pointerId !== down.pointerId) return;
    if (!follow && Math.hypot(right, lower) < tapSlack(down)) return;
    follow ??= begin(target, gesture);
    follow?.([right / viewport.state.zoom, lower / viewport.state.zoom]);
  };
  const takeBack = () => {
    // The camera goes back with the handle.
    follow?.([0, 0]);
    editor.takeBack(gesture);
    control.abort();
  };
  const drop = () => (control.abort(), onDrop?.());
  (down.currentTarget as HTMLElement).setPointerCapture(down.pointerId);
  control.signal.addEventListener("abort", release);
  // The document hears of these even if the handle has been removed meanwhile.
  document.addEventListener("pointermove", onMove, options);
  document.addEventListener("pointerdown", takeBack, options);
  document.addEventListener("pointercancel", takeBack, options);
  document.addEventListener("pointerup", drop, options);
  document.addEventListener("lostpointercapture", drop, options);
}
