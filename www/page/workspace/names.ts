// Animations are referred to by name, since an edit can move them in the list.

/** Each animation's name. One that a file gives twice is numbered from its second use. */
export function namesOf({ animations }: { animations: { name: string }[] }): string[] {
  const uses = new Map<string, number>();
  return animations.map(({ name }) => {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? name : `${name}\n${use}`;
  });
}

/** What an animation is called after an edit, if it is still there. It follows a rename. */
export function nameAfter(before: string[], after: string[], name: string): string | undefined {
  if (after.includes(name)) return name;
  const inItsPlace = before.length === after.length ? after[before.indexOf(name)] : undefined;
  return inItsPlace === undefined || before.includes(inItsPlace) ? undefined : inItsPlace;
}
