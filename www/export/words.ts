// How an export's files are described.

import type { FileFacts } from "#wasm";

/** "512 bytes", "7.5 kB" or "192 MB". */
export function byteSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} bytes`;
  const [amount, unit] = bytes < 999_500 ? [bytes / 1e3, "kB"] : [bytes / 1e6, "MB"];
  return `${Number(amount.toFixed(amount < 100 ? 1 : 0))} ${unit}`;
}

/** "703×648, 1.25 s, 650 kB". */
export function describeFile(
  { size, duration }: Pick<FileFacts, "size" | "duration">,
  bytes: number,
): string {
  const facts = [size?.join("×"), duration && `${duration / 1000} s`, byteSize(bytes)];
  return facts.filter(Boolean).join(", ");
}
