// The page and the export show an image's pixels as they are stored, as a game does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPng } from "../cli/pictures.js";
import { run } from "../cli/run.js";
import { folderOf, png } from "../support/files.js";
import { differenceOf, isRight, oddImages } from "../support/odd-images.js";
import { bare, choose, drawn, drop, eventually, letters, stage, usePage } from "../support/page.js";

const open = usePage();
const names = Object.keys(oddImages);
const labelOf = (name) => name.replace(".", "-");
const action = (name) => `(action (name "${labelOf(name)}") (images "${name}"))`;
const at = folderOf({
  ...oddImages,
  "dot.png": png("R"),
  "all.sprite": `(supertux-sprite (action (name "dot") (images "dot.png")) ${names.map(action).join("")})`,
});

test("an export ignores rotations, profiles and animation in its images", () => {
  const out = folderOf({});
  const { stderr } = run(at(), ["export", "all.sprite", "--format", "png", "-o", out()]);
  assert.equal(stderr, "");
  const wrong = names.flatMap((name) => {
    const { data: pixels, ...size } = readPng(out(`all-${labelOf(name)}.png`));
    return isRight(name, { ...size, pixels }) ? [] : [[name, differenceOf({ ...size, pixels })]];
  });
  assert.deepEqual(wrong, []);
});

test("the page shows the same pixels", async (t) => {
  const page = await open(t, { viewport: { width: 1000, height: 1000 } });
  await drop(page, at());
  await bare(page);
  const wrong = [];
  for (const name of names) {
    // The images are alike, so another picture between them shows that each one is drawn.
    await choose(page, "dot");
    await eventually(() => letters(stage(page)), "R");
    await choose(page, labelOf(name));
    await eventually(async () => (await drawn(stage(page))).width > 1, true);
    const image = await drawn(stage(page));
    if (!isRight(name, image)) wrong.push([name, differenceOf(image)]);
  }
  assert.deepEqual(wrong, []);
});
