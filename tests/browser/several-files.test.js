// Formats whose one sprite is put together from several images, layers or text files.

import { test } from "node:test";
import { folderOf, png } from "../support/files.js";
import { bare, drop, eventually, letters, stage, usePage } from "../support/page.js";

const open = usePage();

const frame = (filename, x, at = 0) => ({
  filename,
  frame: { x, y: 0, w: 1, h: 1 },
  spriteSourceSize: { x: at, y: 0 },
  sourceSize: { w: 2, h: 1 },
});

async function shows(t, files, art) {
  const page = await open(t);
  const at = folderOf(files);
  await drop(page, ...Object.keys(files).map((name) => at(name)));
  await bare(page);
  await eventually(() => letters(stage(page)), art);
}

test("a multi-atlas draws a frame from its second image", (t) => {
  const whole = (name) => ({ ...frame(name, 0), frame: { x: 0, y: 0, w: 2, h: 1 } });
  const textures = [
    { image: "p0.png", frames: [whole("run0")] },
    { image: "p1.png", frames: [whole("idle0")] },
  ];
  const files = {
    "a.json": JSON.stringify({ textures }),
    "p0.png": png("RG"),
    "p1.png": png("BY"),
  };
  return shows(t, files, "BY");
});

test("split layers are drawn together", (t) => {
  const frames = [frame("a (body) 0.aseprite", 0), frame("a (hat) 0.aseprite", 2, 1)];
  const atlas = JSON.stringify({ frames, meta: { frameTags: [] } });
  return shows(t, { "a.json": atlas, "a.png": png("RGB") }, "RB");
});
