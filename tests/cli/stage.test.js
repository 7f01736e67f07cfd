// A Funkin' stage on the command line: exported when it is named, and checked in a folder.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { folderOf } from "../support/files.js";
import { stageMod } from "../support/stage.js";
import { readPng } from "./pictures.js";
import { run } from "./run.js";

const [BLACK, RED, GREEN, BLUE] = ["0,0,0,255", "255,0,0,255", "0,255,0,255", "0,0,255,255"];

function command(line, files = {}) {
  const at = folderOf({ ...stageMod, ...files });
  return { at, ...run(at(), line.split(" ")) };
}

function colours(path, ...points) {
  const { width, data } = readPng(path);
  return points.map(([x, y]) => data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)).join());
}

test("a stage is the game's view, with only the characters named", () => {
  const line = "export mod/stages/s.json -o a.png --frame 0 --camera 640,360";
  const { at, status } = command(`${line} --player mod/characters/c.json`);
  const { width, height } = readPng(at("a.png"));
  assert.deepEqual([status, width, height], [0, 1280, 720]);
  // The player is mirrored, so its green half is on the right.
  const points = [
    [5, 5],
    [50, 5],
    [105, 300],
    [750, 300],
    [850, 300],
  ];
  assert.deepEqual(colours(at("a.png"), ...points), [RED, BLACK, BLACK, BLUE, GREEN]);
});

test("the camera takes a point that starts with a minus", () => {
  const { at } = command("export mod/stages/s.json -o a.png --camera -60,360 --scale 0.5");
  assert.deepEqual(colours(at("a.png"), [349, 2], [351, 2]), [BLACK, RED]);
});

test("an animated export dances for a bar", () => {
  const line = "export mod/stages/s.json -o a.apng --scale 0.1 --opponent mod/characters/c.json";
  const { at, status } = command(line);
  const bytes = readFileSync(at("a.apng"));
  // Its two frames play twice, on every other beat.
  assert.deepEqual([status, bytes.readUInt32BE(bytes.indexOf("acTL") + 4)], [0, 4]);
});

test("a missing image is named, the rest is written, and check finds its line", () => {
  const files = { "mod/stages/s.json": stageMod["mod/stages/s.json"].replace('"red"', '"gone"') };
  const { at, status, stderr } = command("export mod/stages/s.json -o a.png --scale 0.1", files);
  assert.deepEqual([status, readPng(at("a.png")).width], [1, 128]);
  assert.match(stderr, /left out the prop "wall"/);
  const { diagnostics } = JSON.parse(command("check mod --format json", files).stdout);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  assert.deepEqual(
    errors.map(({ code, path }) => [code, path]),
    [["image/missing", "mod/stages/s.json"]],
  );
});

test("a folder's stages are not among its sprites", () => {
  const { at } = command("export mod -o out --format png");
  assert.deepEqual(
    readdirSync(at("out")).filter((name) => /^s\b/.test(name)),
    [],
  );
  assert.doesNotMatch(command("inspect mod").stdout, /psych-stage/);
});

for (const [line, wanted, message] of [
  ["export mod/stages/s.json -o a.png --camera left", 2, /--camera is "left"/],
  ["export mod/stages/s.json -o a.png --player mod/characters", 2, /one character's file/],
  ["export mod/stages/s.json -o a.png --player mod/stages/s.json", 1, /not a character/],
  ["export mod/characters/c.json -o a.png --camera player", 1, /not a stage/],
  ["convert mod/stages/s.json -o a.xml", 1, /cannot be converted/],
]) {
  test(`${line} is refused`, () => {
    const { status, stderr } = command(line);
    assert.equal(status, wanted);
    assert.match(stderr, message);
  });
}
