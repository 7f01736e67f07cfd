// Wheel, drag and pinch on a canvas.

import type { Player } from "#wasm";

/** A press that moves less than this many pixels is a tap. */
const TAP_SLACK = 5;
const PIXELS_A_LINE = 30;

type Point = { x: number; y: number };

/** Lets the user zoom and pan a player. Returns what undoes this. */
export function steer(
  canvas: HTMLCanvasElement,
  player: Player,
  onTap: (at: Point) => void,
): () => void {
  const control = new AbortController();
  const options = { signal: control.signal, passive: false };
  const pointers = new Map<number, Point>();
  let travelled = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const zoomBy = (factor: number, { x, y }: Point) =>
    player.zoom(player.state().zoom * factor, x, y);

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
      // A pinch on a touchpad arrives as small wheel steps with Ctrl held.
      zoomBy(
        2 ** (-Math.max(-120, Math.min(120, pixels)) / (event.ctrlKey ? 100 : 400)),
        pointOf(event),
      );
    },
    options,
  );
  canvas.addEventListener(
    "pointerdown",
    (event) => {
      if (event.button > 1) return;
      canvas.setPointerCapture(event.pointerId);
      travelled = pointers.size === 0 ? 0 : Infinity;
      pointers.set(event.pointerId, pointOf(event));
    },
    options,
  );
  canvas.addEventListener(
    "pointermove",
    (event) => {
      const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
      if (!from) return;
      const other = [...pointers.values()].find((point) => point !== from);
      pointers.set(event.pointerId, to);
      travelled += distance(from, to);
      if (travelled < TAP_SLACK) return;
      player.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
      if (other && distance(from, other) > 0) {
        const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
        zoomBy(distance(to, other) / distance(from, other), middle);
      }
    },
    options,
  );
  canvas.addEventListener(
    "pointerup",
    (event) => {
      if (pointers.delete(event.pointerId) && travelled < TAP_SLACK) onTap(pointOf(event));
    },
    options,
  );
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId), options);
  return () => control.abort();
}

const ZOOM_STEPS = [
  1 / 16,
  1 / 8,
  1 / 4,
  1 / 3,
  1 / 2,
  2 / 3,
  1,
  2,
  3,
  4,
  6,
  8,
  12,
  16,
  24,
  32,
  64,
];

/** Zooms about the middle of the canvas: to the next step in or out, or to a given zoom. */
export function zoomTo(canvas: Element | null, player: Player, to: "in" | "out" | number): void {
  const now = player.state().zoom;
  const steps = {
    in: ZOOM_STEPS.find((step) => step > now * 1.01),
    out: ZOOM_STEPS.findLast((step) => step < now / 1.01),
  };
  const zoom = typeof to === "number" ? to : (steps[to] ?? now);
  player.zoom(zoom, (canvas?.clientWidth ?? 0) / 2, (canvas?.clientHeight ?? 0) / 2);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
