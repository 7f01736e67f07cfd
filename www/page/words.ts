// How names and numbers are written on the page.

import type { SpriteHandle } from "#wasm";

/** "1 frame" or "1,200 frames". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number to at most two decimal places. */
export function rounded(number: number): string {
  return String(Math.round(number * 100) / 100);
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

/** "32 × 48 at 2, 4". */
export function rectangle([x, y, width, height]: [number, number, number, number]): string {
  return `${rounded(width)} × ${rounded(height)} at ${rounded(x)}, ${rounded(y)}`;
}

/** The first few names, and how many more there are. */
export function some(names: string[], most = 3): string {
  const rest = names.length - most;
  return (
    names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : "")
  );
}

export function animationName(name: string): string {
  return name.trim() === "" ? "(no name)" : name;
}

/** A name such as singLEFT or hero.png stays as it is, since games heed its letter case. */
export function capitalised(text: string): string {
  return /^[a-z\d-]+([A-Z_]|[./]\w)/.test(text)
    ? text
    : text.charAt(0).toUpperCase() + text.slice(1);
}

/** The names of an animation's first few frames, and how many more there are. */
export function frameNames(
  handle: SpriteHandle,
  animation: number,
  count: number,
  most: number,
): string {
  const name = (index: number) =>
    index < most ? (handle.frame(animation, index)?.name ?? "") : "";
  return some(
    Array.from({ length: count }, (_, index) => name(index)),
    most,
  );
}
