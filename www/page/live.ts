// Follows the files that `spritescope serve` offers.

export function followServer(): void {}
