// Opens the sprite that the page's address names.

export function followLink(): void {}
