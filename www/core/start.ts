// Starts a WebAssembly build in a browser, and says why when it cannot.

import init from "#wasm";
import { reasonOf, SpriteError } from "./errors";
import { unlessStalled } from "./stall";

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** One function type, from an externref to a v128: the two newest features that the core uses. */
const PROBE = [...EMPTY_MODULE, 1, 6, 1, 0x60, 1, 0x6f, 1, 0x7b];

let starting: Promise<void> | undefined;

/** Starts it once. After a failure, the next call tries again. */
export function startCore(url: URL): Promise<void> {
  return (starting ??= start(url).catch((error: unknown) => {
    starting = undefined;
    throw error;
  }));
}

async function start(url: URL): Promise<void> {
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
  } catch {
    throw new SpriteError(
      "csp",
      typeof WebAssembly === "undefined"
        ? "WebAssembly is turned off in this browser."
        : "This page's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
    );
  }
  if (!WebAssembly.validate(new Uint8Array(PROBE))) throw tooOld();
  try {
    await instantiate(await unlessStalled(fetch(url)));
  } catch (error) {
    throw notInstalled(url.href, error);
  }
}

/** Starts it from the server's answer. */
export async function instantiate(response: Response): Promise<void> {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const streams = response.headers.get("content-type") === "application/wasm";
  await init({ module_or_path: streams ? response : await response.arrayBuffer() });
}

export function tooOld(): SpriteError {
  return new SpriteError("old-browser", "This browser or device is too old to play sprites.");
}

/** The failure to load one of the package's own files. */
export function notInstalled(what: string, error: unknown): SpriteError {
  // Vite 7 and older move a dependency's script away from its other files.
  const advice = what.includes("/.vite/deps/")
    ? "Add spritescope to optimizeDeps.exclude in Vite's settings."
    : "Serve the package's whole dist folder.";
  return new SpriteError("install", `${what} did not load (${reasonOf(error)}). ${advice}`);
}
