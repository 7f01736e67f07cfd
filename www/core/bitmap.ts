// Has the browser decode an image as a game would, with any colour profile ignored.

export type Area = [x: number, y: number, width: number, height: number];

/** A smaller file has too few pixels for a second pass over them to matter. */
const SMALL_BYTES = 32 << 10;
const HEAD_BYTES = 64 << 10;
const PNG_START = 0x89504e47;
const COLOUR_CHUNKS = ["iCCP", "gAMA", "cHRM", "cICP"];

/** The start of a file, if it is a PNG. */
export async function pngHead(file: Blob): Promise<DataView | undefined> {
  const head = new DataView(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return head.byteLength >= 24 && head.getUint32(0) === PNG_START ? head : undefined;
}

/** Decodes all of an image, or one area of it. `head` saves reading that again. */
export async function decodeBitmap(file: Blob, area?: Area, head?: DataView): Promise<ImageBitmap> {
  // Told to ignore profiles, Chromium copies the pixels on the main thread, which for a large
  // sheet stops the page. So a PNG is given to it without one instead.
  if (file.size > SMALL_BYTES) head ??= await pngHead(file);
  const plain = head && withoutProfile(file, head);
  const options = { colorSpaceConversion: plain ? "default" : "none" } as const;
  const source = plain ?? file;
  return area ? createImageBitmap(source, ...area, options) : createImageBitmap(source, options);
}

/** Undefined if the pixels start beyond `head`. */
function withoutProfile(png: Blob, head: DataView): Blob | undefined {
  const kept: Blob[] = [];
  for (let at = 8, from = 0, end; at + 8 <= head.byteLength; at = end) {
    const type = String.fromCharCode(...new Uint8Array(head.buffer, at + 4, 4));
    if (type === "IDAT") return from === 0 ? png : new Blob([...kept, png.slice(from)]);
    end = at + 12 + head.getUint32(at);
    if (!COLOUR_CHUNKS.includes(type)) continue;
    kept.push(png.slice(from, at));
    from = end;
  }
  return undefined;
}
