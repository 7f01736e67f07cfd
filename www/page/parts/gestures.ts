// Wheel, drag and pinch on a canvas.

import type { Player } from "#wasm";

const PIXELS_A_LINE = 30;

type Point = { x: number; y: number };

const reserved = new WeakSet<PointerEvent>();

/** A press that moves less than this many pixels is a tap. A finger slips more than a mouse. */
export function tapSlack({ pointerType }: PointerEvent): number {
  return pointerType === "mouse" ? 3 : 10;
}

/** Keeps a press from moving the view, until a second finger joins it. Says whether it was free. */
export function reserve(down: PointerEvent): boolean {
  return !reserved.has(down) && !!reserved.add(down);
}

/**
 * Lets the user zoom and pan a player, on its canvas and on any sibling that is marked
 * `data-over-canvas`. Returns what undoes this.
 */
export function steer(
  canvas: HTMLCanvasElement,
  player: Player,
  onTap: (at: Point) => void,
): () => void {
  const control = new AbortController();
  const options = { signal: control.signal, passive: false };
  const pointers = new Map<number, Point>();
  const area = canvas.parentElement ?? canvas;
  const isOurs = ({ target }: Event) =>
    target === canvas || (target instanceof Element && !!target.closest("[data-over-canvas]"));
  let travelled = 0;
  let isReserved = false;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const zoomBy = (factor: number, { x, y }: Point) =>
    player.zoom(player.state().zoom * factor, x, y);

  area.addEventListener(
    "wheel",
    (event) => {
      if (!isOurs(event)) return;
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
  area.addEventListener(
    "pointerdown",
    (event) => {
      if (event.button > 1 || !isOurs(event)) return;
      // A handle that was removed while it was pressed never told of the release.
      if (event.isPrimary) pointers.clear();
      isReserved = reserved.has(event);
      if (!isReserved) canvas.setPointerCapture(event.pointerId);
      travelled = pointers.size === 0 ? 0 : Infinity;
      pointers.set(event.pointerId, pointOf(event));
    },
    options,
  );
  area.addEventListener(
    "pointermove",
    (event) => {
      const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
      if (!from) return;
      if (event.buttons === 0) return void pointers.delete(event.pointerId);
      const other = [...pointers.values()].find((point) => point !== from);
      pointers.set(event.pointerId, to);
      travelled += distance(from, to);
      if (isReserved || travelled < tapSlack(event)) return;
      player.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
      if (other && distance(from, other) > 0) {
        const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
        zoomBy(distance(to, other) / distance(from, other), middle);
      }
    },
    options,
  );
  area.addEventListener(
    "pointerup",
    (event) => {
      const isTap = !isReserved && travelled < tapSlack(event);
      if (pointers.delete(event.pointerId) && isTap) onTap(pointOf(event));
    },
    options,
  );
  area.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId), options);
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
