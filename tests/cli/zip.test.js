// What is read from a zip is what was put in.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { root } from "../../tools/build/run.js";
import { encodePng, folderOf, png, zip } from "../support/files.js";
import { codes, inspect, run } from "./run.js";

const spriteOf = (images) =>
  `(supertux-sprite (action (name "a") (images ${images.map((it) => `"${it}"`).join(" ")})))`;
const widths = (sprite) => sprite.animations[0].frames.map(({ box }) => box[0]);

test("every entry of a zip of several megabytes is read whole", async () => {
  // Noise does not compress, so these take from 2 kB to 670 kB, and 10 MB in all.
  const wanted = Array.from({ length: 40 }, (_, index) => 20 + ((index * 17) % 40) * 10);
  const images = Object.fromEntries(
    wanted.map((side) => [`${side}.png`, encodePng(randomBytes(4 * side ** 2), side, side)]),
  );
  const files = { ...images, "a.sprite": spriteOf(Object.keys(images)) };
  for (const level of [0, 6]) {
    const [sprite] = inspect(folderOf({ "a.zip": await zip(files, { level }) })(), "a.zip");
    assert.deepEqual([codes(sprite), widths(sprite)], [["supertux/frame-sizes"], wanted]);
  }
});

test("an entry that fails its checksum does not stop those after it", async () => {
  const images = { "1.png": png("R"), "2.png": png("RG"), "3.png": png("RGB") };
  const spoilt = await zip({ ...images, "a.sprite": spriteOf(Object.keys(images)) }, { level: 0 });
  spoilt[spoilt.indexOf("IEND") + 4] ^= 0xff;
  const [sprite] = inspect(folderOf({ "a.zip": spoilt })(), "a.zip");
  assert.deepEqual([codes(sprite), widths(sprite).slice(1)], [["image/unreadable"], [2, 3]]);
});

for (const [system, encodeText] of [
  ["Windows", (name) => Buffer.from(name.replace("é", "\x82"), "latin1")],
  ["macOS", (name) => Buffer.from(name.normalize("NFD"))],
]) {
  test(`an accent in a name is read as ${system} zips it, with no mark of its encoding`, async () => {
    const files = { "a.sprite": spriteOf(["café.png"]), "café.png": png("RG") };
    const zipped = await zip(files, { useUnicodeFileNames: false, encodeText });
    assert.ok(zipped.includes(encodeText("café.png")));
    const [sprite] = inspect(folderOf({ "a.zip": zipped })(), "a.zip");
    assert.deepEqual([codes(sprite), widths(sprite)], [[], [2]]);
  });
}

const fixture = (name) => readFileSync(join(root, "tests/fixtures/zips", name));
const inspectZip = (bytes) => inspect(folderOf({ "a.zip": bytes })(), "a.zip");

test("a zip that release 0.1.0 exported opens, whole", () => {
  const bytes = fixture("exported-by-0.1.0.zip");
  const xml = Buffer.from(unzipSync(bytes)["sprout.xml"]).toString();
  const [sprite] = inspectZip(bytes);
  assert.deepEqual(
    sprite.animations.flatMap(({ frames }) => frames.map(({ name }) => name)).sort(),
    [...xml.matchAll(/name="(.*?)"/g)].map(([, name]) => name).sort(),
  );
  assert.equal(run(folderOf({ "a.zip": bytes })(), ["export", "a.zip", "-o", "o"]).status, 0);
});

test("Deflate64 is read", () => {
  // Made by 7-Zip. Its text repeats from 40 kB back, which plain Deflate cannot say.
  const [sprite] = inspectZip(fixture("deflate64.zip"));
  assert.deepEqual([codes(sprite), widths(sprite)], [[], [2]]);
});

test("a password or an unusual compression is named once", async () => {
  const files = {
    "a.sprite": spriteOf(["a.png"]),
    "b.sprite": spriteOf(["a.png"]),
    "a.png": png("R"),
  };
  const lzma = await zip(files, { level: 0 });
  // The method of the first entry, in the central directory.
  lzma[lzma.indexOf("PK\x01\x02") + 10] = 14;
  for (const [bytes, cause] of [
    [await zip(files, { password: "x" }), "it is protected by a password"],
    [await zip(files, { password: "x", zipCrypto: true }), "it is protected by a password"],
    [lzma, "it is compressed with LZMA, which Spritescope cannot read"],
  ]) {
    const { status, stderr } = run(folderOf({ "a.zip": bytes })(), ["inspect", "a.zip"]);
    assert.deepEqual(
      [status, stderr],
      [1, `spritescope: a.zip: ${cause}; unpack it, and open the folder\n`],
    );
  }
});

for (const [codePage, word, hex] of [
  ["CP850", "søvão", "739b76c66f"],
  ["CP852", "łódź", "88a264ab"],
  ["CP866", "кот", "aaaee2"],
  // Its second byte is a backslash.
  ["Shift-JIS", "ソラ", "835c8389"],
  ["GBK", "角色", "bdc7c9ab"],
  ["Big5", "角色", "a8a4a6e2"],
  ["EUC-KR", "영웅", "bfb5bff5"],
]) {
  test(`names in ${codePage} are read as the definition spells them`, async () => {
    const raw = Buffer.from(hex, "hex").toString("latin1");
    const encodeText = (name) => Buffer.from(name.replaceAll(word, raw), "latin1");
    const files = { [`${word}.sprite`]: spriteOf([`${word}/1.png`]), [`${word}/1.png`]: png("RG") };
    const [sprite] = inspectZip(await zip(files, { useUnicodeFileNames: false, encodeText }));
    assert.deepEqual(
      [sprite.path, codes(sprite), widths(sprite)],
      [`a.zip/${word}.sprite`, [], [2]],
    );
  });
}

test("a large image is measured from its start alone", async () => {
  const image = Buffer.concat([png("RGB"), Buffer.alloc(24 << 20), Buffer.from("END")]);
  const bytes = await zip({ "a.png": image, "a.sprite": spriteOf(["a.png"]) }, { level: 0 });
  // Unpacking all of it would find that the checksum is wrong.
  bytes[bytes.indexOf("END", 1 << 20)] ^= 1;
  const [sprite] = inspectZip(bytes);
  assert.deepEqual([codes(sprite), widths(sprite)], [[], [3]]);
});

test(
  "a zip of more than 4 GB is read",
  { skip: process.platform === "win32" && "the gap would fill the disk" },
  async () => {
    const GAP = 4.5 * 2 ** 30;
    const files = { "a.sprite": spriteOf(["a.png"]), "a.png": png("RG") };
    const [bytes, at] = [await zip(files, { offset: GAP, zip64: true }), folderOf({})];
    const file = openSync(at("a.zip"), "w");
    writeSync(file, bytes, { position: GAP });
    closeSync(file);
    const [sprite] = inspect(at(), "a.zip");
    assert.deepEqual([codes(sprite), widths(sprite)], [[], [2]]);
  },
);
