// The three characters of a song.

import type { Role } from "#wasm";

/** From left to right, as they usually stand. */
export const ROLES: readonly Role[] = ["opponent", "girlfriend", "player"];

export type ByRole<T> = Partial<Record<Role, T>>;
