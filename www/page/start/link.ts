// Judges the connection by how the page's own scripts arrived.

/** In bytes a millisecond. Below 3.2 Mbit/s, the page's core takes over two seconds. */
const SLOW = 400;
/** Fewer bytes than this, as when most came from a cache, say nothing. */
const ENOUGH = 40_000;

export function isSlowLink(): boolean {
  const entries = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
  const fetched = entries.filter(({ transferSize }) => transferSize > 0);
  const bytes = fetched.reduce((sum, { transferSize }) => sum + transferSize, 0);
  const first = Math.min(...fetched.map(({ responseStart }) => responseStart));
  const last = Math.max(...fetched.map(({ responseEnd }) => responseEnd));
  return bytes >= ENOUGH && bytes / (last - first) < SLOW;
}
