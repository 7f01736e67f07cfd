// One press on the drawing, by mouse, pen or finger.

import { reserve, tapSlack } from "../parts/gestures";
import { workspace } from "../workspace";
import type { Cell } from "./cells";
import type { Drawing } from "./drawing";
import { takeKeys } from "./tools";

/** A second finger cancels the stroke, and moves the view. */
export function press(down: PointerEvent, drawing: Drawing, cellAt: (at: PointerEvent) => Cell) {
  if (down.button !== 0 || !down.isPrimary || !reserve(down)) return;
  const control = new AbortController();
  const options = { signal: control.signal, capture: true };
  let hasMoved = false;
  const onMove = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    const way = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    hasMoved ||= way >= tapSlack(down);
    if (hasMoved) drawing.extend(cellAt(event));
  };
  const cancel = () => (control.abort(), drawing.cancel());
  const finish = () => (control.abort(), drawing.finish(), takeKeys());
  workspace.typing.commit();
  drawing.begin(cellAt(down));
  (down.currentTarget as HTMLElement).setPointerCapture(down.pointerId);
  document.addEventListener("pointermove", onMove, options);
  document.addEventListener("pointerdown", cancel, options);
  document.addEventListener("pointercancel", cancel, options);
  document.addEventListener("pointerup", finish, options);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), options);
}
