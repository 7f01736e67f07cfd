// Has the browser decode an image as a game would, with any colour profile ignored.

export type Area = [x: number, y: number, width: number, height: number];

/** A smaller file has too few pixels for a second pass over them to matter. */
const SMALL_BYTES = 32 << 10;
const HEAD_BYTES = 64 << 10;
const PNG_START = 0x89504e47;

/** Decodes all of an image, or one area of it. */
export async function decodeBitmap(file: Blob, area?: Area): Promise<ImageBitmap> {
  // Told to ignore profiles, Chromium copies the pixels on the main thread, which for a large
  // sheet stops the page. So a PNG is given to it without one instead.
  const plain = file.size > SMALL_BYTES ? await pixelChunks(file) : undefined;
  const options = { colorSpaceConversion: plain ? "default" : "none" } as const;
  const source = plain ?? file;
  return area ? createImageBitmap(source, ...area, options) : createImageBitmap(source, options);
}

/** A PNG without the chunks that say how to show its pixels. Undefined for any other file. */
async function pixelChunks(file: Blob): Promise<Blob | undefined> {
  const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const view = new DataView(head);
  if (view.getUint32(0) !== PNG_START) return undefined;
  const kept = [head.slice(0, 8)];
  for (let at = 8, end; at + 8 <= head.byteLength; at = end) {
    const type = String.fromCharCode(...new Uint8Array(head, at + 4, 4));
    if (type === "IDAT") return new Blob([...kept, file.slice(at)]);
    end = at + 12 + view.getUint32(at);
    if (["IHDR", "PLTE", "tRNS"].includes(type)) kept.push(head.slice(at, end));
  }
  return undefined;
}
