// A command that is stopped, or whose disk fails, leaves each result whole and no temporary file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { contents, folderOf, png } from "../support/files.js";
import { CLI } from "./run.js";

const onPosix = { skip: process.platform === "win32" && "Windows cannot send these signals" };

/** Runs a command, in which `action` comes before the `nth` call of each of these fs functions. */
function runWith(at, line, faults) {
  const patches = faults.map(
    ([name, nth, action]) => `{
      const own = fs.${name};
      let calls = 0;
      fs.${name} = (...args) => { if (${nth ? `++calls === ${nth}` : true}) { ${action} } return own(...args); };
    }`,
  );
  const script = `const fs = require("fs"); ${patches.join("")} require("module").syncBuiltinESMExports();`;
  const preload = folderOf({ "faults.cjs": script })("faults.cjs");
  const args = ["--require", preload, CLI, ...line.split(" ")];
  return spawnSync(process.execPath, args, { cwd: at(), encoding: "utf8" });
}

const send = (signal) => `process.kill(process.pid, "${signal}")`;
const FAIL = 'throw new Error("the disk failed")';
const SHORT_ROW = "1\n2\n1\n5\nred\no\n";
const FILES = {
  "s.sprite": '(supertux-sprite (action (name "a") (images "r.png" "g.png" "r.png")))',
  ...{ "r.png": png("R"), "g.png": png("G"), "o/s.xml": "OLD", "o/s.png": "OLD" },
};

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`${signal} between two frames leaves none of them`, onPosix, () => {
    const at = folderOf(FILES);
    const before = contents(at());
    const ended = runWith(at, "export s.sprite --format frames -o o", [
      ["fsyncSync", 2, send(signal)],
    ]);
    assert.deepEqual([ended.signal, contents(at())], [signal, before]);
  });

  test(`${signal} during a fix ends the run, with every file whole`, onPosix, () => {
    const at = folderOf({ "a.txt": SHORT_ROW, "b.txt": SHORT_ROW });
    const ended = runWith(at, "check . --fix", [["fsyncSync", 1, send(signal)]]);
    const files = contents(at());
    assert.deepEqual([ended.signal, Object.keys(files)], [signal, ["a.txt", "b.txt"]]);
    for (const bytes of Object.values(files)) assert.match(`${bytes}`, /^1\n2\n1\n5\nred\no ?\n$/);
  });
}

test("Ctrl+C between two renames waits for the second", onPosix, () => {
  const at = folderOf(FILES);
  const ended = runWith(at, "convert s.sprite -o o/s.xml", [["renameSync", 2, send("SIGINT")]]);
  const files = contents(at("o"));
  assert.deepEqual([ended.signal, Object.keys(files)], ["SIGINT", ["s.png", "s.xml"]]);
  assert.ok(files["s.png"].includes("PNG") && files["s.xml"].includes("SubTexture"));
});

test("if any step of saving fails, the old files are back, with or without hard links", () => {
  const noLinks = ["linkSync", 0, FAIL];
  for (const [out, ...faults] of [
    ["o/s.xml", ["fsyncSync", 2, FAIL]],
    ["o/s.xml", ["renameSync", 2, FAIL]],
    ["o/s.xml", noLinks, ["renameSync", 3, FAIL]],
    ["o/s.xml", noLinks, ["renameSync", 4, FAIL]],
    ["new/s.xml", ["renameSync", 2, FAIL]],
    // The sheet has been moved to a backup by then.
    ["o/b.xml", ["renameSync", 3, FAIL]],
  ]) {
    const at = folderOf({ ...FILES, "o/b.png": "mine" });
    const before = contents(at());
    const { status, stderr } = runWith(at, `convert s.sprite -o ${out}`, faults);
    assert.match(stderr, /\.xml cannot be written: the disk failed\n$/);
    assert.deepEqual([status, contents(at())], [1, before], JSON.stringify(faults));
  }
});
