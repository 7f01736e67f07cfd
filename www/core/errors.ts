/** What went wrong, in words, whatever was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why a sprite could not be shown. */
export type SpriteErrorCode =
  /** There is no such file. */
  | "not-found"
  /** The server answered with an error other than 404. */
  | "http"
  /** The server does not let this origin read the file. */
  | "cors"
  /** The server could not be reached. */
  | "network"
  /** An image that the sprite names is absent. */
  | "missing-image"
  /** The file is damaged, past a limit, or no sprite. */
  | "broken"
  /** The sprite has no animation of that name. */
  | "animation"
  /** The page's Content Security Policy forbids WebAssembly. */
  | "csp"
  /** The browser lacks something that the core needs. */
  | "old-browser"
  /** One of Spritescope's own files did not load. */
  | "install";

/** A failure to load or show a sprite. Its message names the cause and how to fix it. */
export class SpriteError extends Error {
  override readonly name = "SpriteError";
  readonly code: SpriteErrorCode;

  constructor(code: SpriteErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Whatever was thrown, as a SpriteError. Each bundle has its own class, so it goes by name. */
export function asSpriteError(error: unknown): SpriteError {
  const own = error instanceof Error && error.name === "SpriteError";
  return own ? (error as SpriteError) : new SpriteError("broken", reasonOf(error));
}
