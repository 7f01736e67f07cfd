import type { DragonflyForm } from "#wasm";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type OpenSprite, viewport } from "../workspace";
import { boxStyle, type Cell, inside, Lattice } from "./cells";
import "./dragonfly.css";
import { drawingOf } from "./drawing";
import { Keys } from "./Keys";
import { paint } from "./paint";
import { press } from "./pointer";
import { hand } from "./tools";

/** CSS pixels that the view keeps between the cursor's middle and its edges. */
const MARGIN = 12;

/** What lies over a Dragonfly sprite in the viewport, to draw on. */
export function Paper({ sprite, form }: { sprite: OpenSprite; form: DragonflyForm }) {
  const ref = useRef<HTMLCanvasElement>(null);
  const isPressed = useRef(false);
  const [drawing, lattice] = [drawingOf(sprite), new Lattice(form.size)];
  const { cursor, selection, preview } = drawing;
  const [width, height] = form.size;
  useLayoutEffect(() => void (ref.current && paint(ref.current, lattice, form, preview)));
  useEffect(() => () => drawing.cancel(), [drawing]);
  useEffect(() => {
    const canvas = ref.current;
    if (canvas?.parentElement?.matches(":focus-within") && !isPressed.current) {
      bringIntoView(inside(cursor, form.size), form.size, canvas);
    }
  }, [String(cursor), ref.current?.clientHeight]);
  const cellAt = ({ clientX, clientY }: PointerEvent) => {
    const { left = 0, top = 0 } = ref.current?.getBoundingClientRect() ?? {};
    return new Lattice(form.size).cellAt(clientX - left, clientY - top);
  };
  if (form.rows.length === 0) return null;
  return (
    <div class="drawing">
      <canvas ref={ref} aria-hidden="true" />
      <div
        class={`paper ${hand.tool}`}
        style={boxStyle(lattice.box([0, 0], [height - 1, width - 1]))}
        onPointerDown={(event) => ((isPressed.current = true), press(event, drawing, cellAt))}
        onLostPointerCapture={() => (isPressed.current = false)}
        // The press would take the focus from the keys.
        onMouseDown={(event) => event.preventDefault()}
      />
      {selection && (
        <div class="selection" style={boxStyle(lattice.box(selection.from, selection.to))} />
      )}
      <div class="cursor" style={boxStyle(lattice.box(cursor))} />
      <Keys key={sprite.path} drawing={drawing} box={lattice.box(cursor)} />
    </div>
  );
}

function bringIntoView(cell: Cell, size: [number, number], view: Element): void {
  const [left, top, width, height] = new Lattice(size).box(cell);
  const back = (at: number, room: number) => Math.max(MARGIN, Math.min(at, room - MARGIN)) - at;
  const [x, y] = [
    back(left + width / 2, view.clientWidth),
    back(top + height / 2, view.clientHeight),
  ];
  if (x !== 0 || y !== 0) viewport.control((player) => player.pan(x, y));
}
