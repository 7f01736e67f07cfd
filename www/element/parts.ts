// Makes the shadow tree's elements without parsing HTML, which a page may forbid.

/** An element that the page can style as `::part(name)`. */
export function part<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  name: string,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const entry of Object.entries({ part: name, ...attributes })) element.setAttribute(...entry);
  return element;
}
