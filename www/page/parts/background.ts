/** The props that paint a background behind an element. */
export function painted(name: string, background: string) {
  return background === "checker"
    ? { class: `${name} checker` }
    : { class: name, style: { backgroundColor: background } };
}
