// Has the browser decode an image as a game would: its pixels as they are stored.

export type Area = [x: number, y: number, width: number, height: number];

const HEAD_BYTES = 64 << 10;
const PNG_START = 0x89504e47;
const JPEG_START = 0xffd8;
/** A colour profile, a rotation, or an animation to show in place of the image. */
const PNG_METADATA = /iCCP|gAMA|cHRM|cICP|eXIf|acTL|fcTL/;
/** The JPEG segments for EXIF and for a colour profile, and the one where the pixels start. */
const [EXIF, PROFILE, SCAN] = [0xe1, 0xe2, 0xda];
/** Where a PNG's first chunk has its type, the height, the interlacing and its checksum. */
const IHDR = { type: 12, height: 20, interlace: 28, checksum: 29, end: 33 };

/** The start of a file. */
export async function headOf(file: Blob): Promise<DataView<ArrayBuffer>> {
  // To slice a picked file, Chromium stops the page while it asks the disk for its size.
  const reader = file.stream().getReader();
  const { value } = await reader.read().catch(() => ({ value: undefined }));
  reader.cancel().catch(() => undefined);
  const isEnough = value && value.length >= IHDR.end;
  return isEnough ? new DataView(value.slice(0, HEAD_BYTES).buffer) : partOf(file, 0);
}

async function partOf(file: Blob, at: number): Promise<DataView<ArrayBuffer>> {
  return new DataView(await file.slice(at, at + HEAD_BYTES).arrayBuffer());
}

function isPng(head: DataView): boolean {
  return head.byteLength >= IHDR.end && head.getUint32(0) === PNG_START;
}

/** Decodes all of an image, or one area of it. */
export async function decodeBitmap(file: Blob, area?: Area): Promise<ImageBitmap> {
  const head = await headOf(file);
  const source = await withoutMetadata(file, head);
  // Told to ignore profiles, Chromium copies the pixels on the main thread, which for a large
  // sheet stops the page. A PNG has none left.
  const options = { colorSpaceConversion: isPng(head) ? "default" : "none" } as const;
  if (!area) return createImageBitmap(source, options);
  const decode = (image: Blob) => createImageBitmap(image, ...area, options);
  // The format lets a decoder refuse the rows that are left over.
  return decode(shortened(source, head, area[1] + area[3])).catch(() => decode(source));
}

/** A PNG that claims to have only so many rows, so that the browser stops after them. */
function shortened(file: Blob, head: DataView<ArrayBuffer>, rows: number): Blob {
  if (!isPng(head) || head.getUint8(IHDR.interlace) || rows >= head.getUint32(IHDR.height)) {
    return file;
  }
  const start = new DataView(head.buffer.slice(0, IHDR.end));
  start.setUint32(IHDR.height, rows);
  let crc = -1;
  for (const byte of new Uint8Array(start.buffer.slice(IHDR.type, IHDR.checksum))) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  start.setUint32(IHDR.checksum, ~crc);
  return new Blob([start, file.slice(IHDR.end)]);
}

/** A PNG or JPEG without what browsers obey and games ignore. No option turns all of that off. */
export async function withoutMetadata(file: Blob, head: DataView): Promise<Blob> {
  const png = isPng(head);
  if (!png && (head.byteLength < 2 || head.getUint16(0) !== JPEG_START)) return file;
  const kept: Blob[] = [];
  let from = 0;
  for (let at = png ? 8 : 2, base = 0, end; ; at = end) {
    if (at + 8 > base + head.byteLength) head = await partOf(file, (base = at));
    if (head.byteLength < 8) break;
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
