// Helpers for writing poses.

/** A sine wave over a cycle of length 1, running `lag` of a cycle late. */
export const wave = (time, lag = 0) => Math.sin(2 * Math.PI * (time - lag));

/** The `count` poses of a loop, from a function of time (0 to 1) and frame index. */
export const cycle = (count, pose) => Array.from({ length: count }, (_, i) => pose(i / count, i));

/** Blends numbers, or arrays of them. Amounts above 1 overshoot. */
export function mix(from, to, amount) {
  if (Array.isArray(from)) return from.map((value, i) => mix(value, to[i], amount));
  return from + (to - from) * amount;
}
