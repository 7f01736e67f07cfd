// Small files that describe a great deal are streamed or refused, not built in memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf } from "../support/files.js";
import { crowdedAtlas, WIDE_TEXT } from "../support/oversized.js";
import { inspect, run } from "./run.js";

test("inspect prints every frame of a sprite that does not fit in its heap", () => {
  const at = folderOf(crowdedAtlas(400, 20));
  const small = { NODE_OPTIONS: "--max-old-space-size=24" };
  const { status, stdout } = run(at(), ["inspect", "a/Animation.json"], small);
  assert.equal(status, 0);
  const { frames } = JSON.parse(stdout).animations.find(({ name }) => name === "main");
  assert.deepEqual(
    frames.map(({ quads }) => quads.length),
    Array(400).fill(400),
  );
});

test("a name that looks like inspect's own JSON stays a name", () => {
  const name = '"frames":[]';
  const at = folderOf({
    "a.sprite": `(supertux-sprite (action (name ${JSON.stringify(name)}) (images "a.png")))`,
  });
  const [{ animations }] = inspect(at(), "a.sprite");
  assert.deepEqual(
    animations.map((it) => [it.name, it.frames.length]),
    [[name, 1]],
  );
});

test("text that is too wide is refused by its size", () => {
  const at = folderOf({ "a.txt": WIDE_TEXT });
  for (const line of [
    "export a.txt -o a.gif",
    "convert a.txt -o a.xml",
    "convert a.txt -o a.sprite",
  ]) {
    // WebAssembly gets 128 MB, in pages of 64 kB.
    const { status, stderr } = run(at(), line.split(" "), {}, ["--wasm-max-mem-pages=2048"]);
    assert.match(stderr, /the limit is 16384 pixels a side/);
    assert.equal(status, 1);
  }
});
