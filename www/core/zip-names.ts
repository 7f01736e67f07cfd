// Reads file names that a zip stores in a Windows code page, without saying which.

import { fileKind } from "#wasm";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";

type Decoder = (entry: FileEntry) => string;

/** Bytes 128 to 255 for Western and for Central Europe, which TextDecoder lacks. */
const CP850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";
const CP852 =
  "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐" +
  "└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u00ad˝˛ˇ˘§÷¸°¨˙űŘř■\u00a0";
const OTHER_CODE_PAGES = ["ibm866", "shift_jis", "gbk", "big5", "euc-kr"];
/** How much of the definitions is searched for names. */
const MOST_TEXT_BYTES = 16 << 20;

/**
 * Reads the `unclear` names in the code page in which the zip's own definitions mention the most
 * of them. If they mention none, that is CP437, as the zip format says.
 */
export async function nameDecoder(
  unclear: FileEntry[],
  entries: FileEntry[],
  read: (entry: FileEntry) => Promise<Blob>,
): Promise<Decoder> {
  const mentioned = new Set<string>();
  let bytesLeft = MOST_TEXT_BYTES;
  const definitions = entries.filter(({ filename }) => fileKind(filename) === "definition");
  for (const entry of definitions.sort((a, b) => a.uncompressedSize - b.uncompressedSize)) {
    if ((bytesLeft -= entry.uncompressedSize) < 0) break;
    // A damaged entry is reported when it is opened.
    const blob = await read(entry).catch(() => new Blob());
    const text = legacyHookDecode(new Uint8Array(await blob.arrayBuffer()));
    for (const word of wordsOf(text)) mentioned.add(word);
  }
  const score = (decode: Decoder) =>
    unclear.flatMap((entry) => wordsOf(decode(entry))).filter((word) => mentioned.has(word)).length;
  let best = { decode: (({ filename }) => filename) as Decoder, score: 0 };
  for (const decode of [best.decode, ...decoders()]) {
    const own = score(decode);
    if (own > best.score) best = { decode, score: own };
  }
  return best.decode;
}

function decoders(): Decoder[] {
  const byTable = (table: string) => (entry: FileEntry) =>
    Array.from(entry.rawFilename, (byte) => table[byte - 128] ?? String.fromCharCode(byte)).join(
      "",
    );
  const byName = (name: string) => {
    const decoder = new TextDecoder(name);
    return (entry: FileEntry) => decoder.decode(entry.rawFilename);
  };
  return [...[CP850, CP852].map(byTable), ...OTHER_CODE_PAGES.map(byName)];
}

/** The words that are not plain ASCII, in lower case. */
function wordsOf(text: string): string[] {
  const words = text.match(/[a-z\x80-\uffff]+/gi) ?? [];
  return words.filter((word) => /[^a-z]/i.test(word)).map((word) => word.normalize().toLowerCase());
}
