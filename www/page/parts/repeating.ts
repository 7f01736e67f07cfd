// Buttons that repeat while they are held, as keys do.

import { useEffect, useRef } from "preact/hooks";

/** Milliseconds before the first repeat, and between the rest. */
const DELAY = 400;
const INTERVAL = 60;

/**
 * Gives a button's handlers for an action. Nothing happens on the press itself, so a finger that
 * goes on to scroll the panel changes nothing.
 */
export function useRepeating() {
  const hold = useRef({ timer: 0, hasRepeated: false }).current;
  const stop = () => clearTimeout(hold.timer);
  useEffect(() => stop, []);
  return (action: (event: MouseEvent) => void) => ({
    onPointerDown(event: PointerEvent) {
      const repeat = () => {
        Object.assign(hold, { timer: window.setTimeout(repeat, INTERVAL), hasRepeated: true });
        action(event);
      };
      stop();
      if (event.button !== 0) return;
      Object.assign(hold, { timer: window.setTimeout(repeat, DELAY), hasRepeated: false });
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onContextMenu: (event: Event) => event.preventDefault(),
    // A keyboard clicks without a pointer.
    onClick: (event: MouseEvent) => (event.detail === 0 || !hold.hasRepeated) && action(event),
  });
}
