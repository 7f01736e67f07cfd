// A tab holds a lock on each of its drafts. The browser lets go of it when the tab ends.

/** Only secure sites have them. */
const locks = navigator.locks as LockManager | undefined;

export const HAS_LOCKS = locks !== undefined;

const PREFIX = "spritescope-draft:";

/** Takes a draft for this tab, and gives what lets it go. Gives nothing if another tab has it. */
export function claim(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const unguarded = () => resolve(() => undefined);
    if (!locks) return unguarded();
    const hold = (lock: Lock | null) =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    locks.request(PREFIX + id, { ifAvailable: true }, hold).catch(unguarded);
  });
}

/** The ids of the drafts that open tabs have, this one included. */
export async function claimed(): Promise<Set<string>> {
  const { held = [] } = (await locks?.query()) ?? {};
  const names = held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name : []));
  return new Set(names.map((name) => name.slice(PREFIX.length)));
}

/** Resolves once the tab that has a draft lets it go. */
export async function released(id: string): Promise<void> {
  await locks?.request(PREFIX + id, () => undefined);
}
