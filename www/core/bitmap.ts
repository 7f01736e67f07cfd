// Has the browser decode an image as a game would: its pixels as they are stored.

export type Area = [x: number, y: number, width: number, height: number];

const HEAD_BYTES = 64 << 10;
const PNG_START = 0x89504e47;
const JPEG_START = 0xffd8;
/** A colour profile, a rotation, or an animation to show in place of the image. */
const PNG_METADATA = /iCCP|gAMA|cHRM|cICP|eXIf|acTL|fcTL/;
/** The JPEG segments for EXIF and for a colour profile, and the one where the pixels start. */
const [EXIF, PROFILE, SCAN] = [0xe1, 0xe2, 0xda];

/** The start of a file, or of its part from `at`. */
export async function headOf(file: Blob, at = 0): Promise<DataView> {
  return new DataView(await file.slice(at, at + HEAD_BYTES).arrayBuffer());
}

export function isPng(head: DataView): boolean {
  return head.byteLength >= 24 && head.getUint32(0) === PNG_START;
}

/** Decodes all of an image, or one area of it. `head` saves reading that again. */
export async function decodeBitmap(file: Blob, area?: Area, head?: DataView): Promise<ImageBitmap> {
  const source = await withoutMetadata(file, (head ??= await headOf(file)));
  // Told to ignore profiles, Chromium copies the pixels on the main thread, which for a large
  // sheet stops the page. A PNG has none left.
  const options = { colorSpaceConversion: isPng(head) ? "default" : "none" } as const;
  return area ? createImageBitmap(source, ...area, options) : createImageBitmap(source, options);
}

/** A PNG or JPEG without what browsers obey and games ignore. No option turns all of that off. */
export async function withoutMetadata(file: Blob, head: DataView): Promise<Blob> {
  const png = isPng(head);
  if (!png && (head.byteLength < 2 || head.getUint16(0) !== JPEG_START)) return file;
  const kept: Blob[] = [];
  let from = 0;
  for (let at = png ? 8 : 2, base = 0, end; at + 8 <= file.size; at = end) {
    if (at + 8 > base + head.byteLength) head = await headOf(file, (base = at));
    const own = at - base;
    const type = String.fromCharCode(...new Uint8Array(head.buffer, own + 4, 4));
    const marker = head.getUint8(own + 1);
    if (png ? type === "IDAT" : marker === SCAN) break;
    // Any number of 0xFF bytes may come before a JPEG's marker.
    end = at + (png ? 12 + head.getUint32(own) : marker === 0xff ? 1 : 2 + head.getUint16(own + 2));
    if (png ? !PNG_METADATA.test(type) : marker !== EXIF && marker !== PROFILE) continue;
    kept.push(file.slice(from, at));
    from = end;
  }
  return from === 0 ? file : new Blob([...kept, file.slice(from)]);
}
