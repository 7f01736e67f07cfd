// Writes to the terminal.

/** Milliseconds of work before progress is shown, and between its updates. */
const PROGRESS_DELAY = 500;
const PROGRESS_INTERVAL = 100;

let progressAt = PROGRESS_DELAY;
let showsProgress = false;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has what it wanted, as with `| head`. Windows calls that EOF.
  if (error.code === "EPIPE" || error.code === "EOF") process.exit();
  complain(`the output cannot be written: ${error.message}`);
  process.exit(1);
});
process.stderr.on("error", () => undefined);
process.on("exit", clearProgress);

/** Prints a line, and waits until it has gone out. */
export function print(line: string): Promise<void> {
  return write(`${line}\n`);
}

/** Prints text that brings its own line ends, and waits until it has gone out. */
export async function write(text: string): Promise<void> {
  if (text === "") return;
  clearProgress();
  await new Promise((resolve) => process.stdout.write(text, resolve));
}

/** Prints a message on standard error. */
export function complain(message: string): void {
  clearProgress();
  console.error(`spritescope: ${escapeControls(message)}`);
}

/** Shows how far a long run has got, on a line that the next output replaces. Logs get none. */
export function progress(label: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb" || performance.now() < progressAt) return;
  progressAt = performance.now() + PROGRESS_INTERVAL;
  stderr.cursorTo(0);
  stderr.write(escapeControls(label).slice(0, (stderr.columns || 80) - 1));
  stderr.clearLine(1);
  showsProgress = true;
}

function clearProgress(): void {
  if (!showsProgress) return;
  showsProgress = false;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
}

/** Whether standard output takes colours, heeding NO_COLOR and FORCE_COLOR. */
export function hasColours(): boolean {
  const forced = process.env.FORCE_COLOR;
  if (forced !== undefined) return !["0", "false"].includes(forced);
  return process.stdout.isTTY ? process.stdout.hasColors() : false;
}

/** Spells out control characters, as JSON does, so that a name cannot drive the terminal. */
export function escapeControls(text: string): string {
  return text.replace(/\p{Cc}/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
