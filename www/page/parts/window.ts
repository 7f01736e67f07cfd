// Long lists draw only the rows that can be seen.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const SPARE_ROWS = 4;

/** Tracks which of `count` rows, each `size` pixels long, show in a scrolling element. */
export function useWindow(count: number, size: number, across = false) {
  const ref = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(0);
  const offsetKey = across ? "scrollLeft" : "scrollTop";
  const lengthKey = across ? "clientWidth" : "clientHeight";

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      setFirst(Math.floor(element[offsetKey] / size));
      setFitting(Math.ceil(element[lengthKey] / size) + 1);
    };
    // The observer takes the first measure too. Taken here, it would add a layout to this task.
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [size, offsetKey, lengthKey]);

  /** Scrolls to a row that is out of sight. `at` is where it lands, from 0 to 1. */
  const reveal = (index: number, at?: number) => {
    const element = ref.current;
    if (!element || index < 0) return;
    const [start, room] = [index * size, element[lengthKey] - size];
    const before = start < element[offsetKey];
    if (before || start > element[offsetKey] + room) {
      element[offsetKey] = start - room * (at ?? (before ? 0 : 1));
    }
  };

  const start = Math.max(0, Math.min(first, count - fitting) - SPARE_ROWS);
  const length = Math.max(0, Math.min(count, first + fitting + SPARE_ROWS) - start);
  return { ref, reveal, rows: Array.from({ length }, (_, index) => start + index) };
}
