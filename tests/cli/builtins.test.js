// What the WebAssembly leaves to JavaScript, which the Rust tests cannot reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/node.js";
import { folderOf, png } from "../support/files.js";
import { codes, findings, inspect } from "./run.js";

const atlasOf = (image, ...xs) => {
  const frame = (x, index) => `<SubTexture name="a${index}" x="${x}" y="0" width="1" height="1"/>`;
  return `<TextureAtlas imagePath="${image}">${xs.map(frame).join("")}</TextureAtlas>`;
};

test("numbers with a point or an exponent are read", () => {
  const xml = atlasOf("a.png", "0.1", "+.5", "2.", "15e-1", "1.25px", "1.5e");
  const at = folderOf({ "a.xml": xml, "a.png": png("RGBY") });
  const [{ frames }] = inspect(at(), "a.xml")[0].animations;
  assert.deepEqual(
    frames.map(({ quads }) => quads[0].rect[0]),
    [0.1, 0.5, 2, 1.5, 1.25, 1.5],
  );
});

test("a point or a sign alone is no number", () => {
  const reported = (x) =>
    codes(findings(folderOf({ "a.xml": atlasOf("a.png", x), "a.png": png("R") })(), "a.xml"));
  const ofWord = reported("left");
  assert.equal(ofWord.length, 1);
  for (const x of [".", "-", "Infinity"]) assert.deepEqual(reported(x), ofWord, x);
});

test("a name in another letter case is matched beyond ASCII", async () => {
  const files = [new File([atlasOf("ÉTÉ-Ж.png", 0)], "a.xml"), new File([png("R")], "été-ж.png")];
  files.push(new File([png("G")], "other.png"));
  const [{ frames }] = (await (await load(files)).inspect()).animations;
  assert.equal(frames[0].quads[0].image, "été-ж.png");
});
