// What is read from a zip is what was put in.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { encodePng, folderOf, png, zip } from "../support/files.js";
import { codes, inspect } from "./run.js";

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
