// ASCII art from a file.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { signal } from "@preact/signals";
import { openNew } from "../edit/New";

/** The most characters of art that are taken. The limit on a sprite's cells is the same. */
const MOST_BYTES = 4_000_000;

/** Art that the next New dialog starts with. */
export const offered = signal<{ name: string; text: string }>();

export async function readArt(name: string, file: Blob): Promise<string> {
  if (file.size > MOST_BYTES)
    throw new Error(`${name} is over 4 MB, which is too much for a sprite`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = legacyHookDecode(bytes);
  if (text.includes("\0")) throw new Error(`${name} is neither text nor a picture`);
  if (!text.includes("\uFFFD")) return text;
  // Of the code pages that browsers know, 866 has DOS's lines and blocks where 437 has them.
  return new TextDecoder(/\.(nfo|asc|diz)$/i.test(name) ? "ibm866" : "windows-1252").decode(bytes);
}

/** Opens New on the art in a file that was dropped on the page. */
export async function startFrom(name: string, file: Blob): Promise<void> {
  offered.value = { name, text: await readArt(name, file) };
  openNew("dragonfly");
}
