/**
 * Keeps the second click of a double click from submitting a form. By then the button may have
 * turned into Cancel.
 */
export function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}
