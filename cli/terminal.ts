// Writes to the terminal.

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has what it wanted, as with `| head`.
  if (error.code === "EPIPE") process.exit();
  complain(`the output cannot be written: ${error.message}`);
  process.exit(1);
});

/** Prints a line, and waits until it has gone out. */
export function print(line: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${line}\n`, () => resolve()));
}

/** Prints a message on standard error. */
export function complain(message: string): void {
  console.error(`spritescope: ${escapeControls(message)}`);
}

/** Spells out control characters, as JSON does, so that a name cannot drive the terminal. */
export function escapeControls(text: string): string {
  return text.replace(/\p{Cc}/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
