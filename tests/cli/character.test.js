// `spritescope character`: its arguments, and what it does to the files on disk.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { contents, folderOf, png, zip } from "../support/files.js";
import { readPng } from "./pictures.js";
import { findings, inspect, run } from "./run.js";

const pose = (colour) => png(`....../.${colour}${colour}W../.${colour.repeat(3)}../.K.K..`, 8);
const FRAMES = {
  "hero/idle0001.png": pose("R"),
  "hero/idle0002.png": pose("R"),
  "hero/left/1.png": pose("G"),
  "hero/Sing Note DOWN (1).png": pose("B"),
  "hero/up_1.png": pose("Y"),
  "hero/wave.png": pose("C"),
};
const MAKE = ["character", "hero", "--engine", "psych", "--pose", "wave=singRIGHT"];

function succeed(at, args) {
  const { status, stdout, stderr } = run(at(), args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const pathsIn = (folder) => Object.keys(contents(folder)).map((it) => it.replaceAll("\\", "/"));

test("frames become a mod that passes a check, and its guesses are printed", () => {
  const at = folderOf({ ...FRAMES, "face.png": png("M", 150) });
  const stdout = succeed(at, [...MAKE, "-o", "mod", "--icon", "face.png", "--fps", "12"]);
  assert.match(stdout, /singDOWN +from "Sing Note DOWN", 1 frame\n/);
  assert.deepEqual(pathsIn(at("mod")), [
    "characters/hero.json",
    "images/characters/hero.png",
    "images/characters/hero.xml",
    "images/icons/icon-hero.png",
    "pack.json",
  ]);
  assert.deepEqual(findings(at(), "mod").diagnostics, []);
  const [{ animations }] = inspect(at(), "mod/characters/hero.json");
  assert.deepEqual(
    animations.map(({ name, fps, frames }) => `${name} ${fps} ${frames.length}`),
    ["idle 12 2", "singLEFT 12 1", "singDOWN 12 1", "singUP 12 1", "singRIGHT 12 1"],
  );
  const icon = readPng(at("mod/images/icons/icon-hero.png"));
  assert.deepEqual([icon.width, ...icon.data.subarray(0, 4)], [300, 255, 0, 255, 255]);
});

test("a second run keeps the mod's metadata, and backs up only what it changes", () => {
  const at = folderOf({ ...FRAMES, "hero/mod/pack.json": "{}" });
  const args = [...MAKE, "-o", "hero/mod"];
  succeed(at, args);
  const first = contents(at("hero/mod"));
  succeed(at, args);
  assert.deepEqual(contents(at("hero/mod")), first);
  assert.equal(String(first["pack.json"]), "{}");

  writeFileSync(at("hero/mod/characters/hero.json"), "edited by hand");
  assert.match(succeed(at, args), /hero\.json was already there, and is now .*hero\.json\.bak\n/);
  assert.equal(readFileSync(at("hero/mod/characters/hero.json.bak"), "utf8"), "edited by hand");
  assert.equal(pathsIn(at("hero/mod")).length, 6);
});

test("older sheets that the game would load in place of the new are moved aside", () => {
  const at = folderOf(FRAMES);
  const args = ["character", "hero", "--engine", "codename", "-o", "mod"];
  succeed(at, [...args, "--max-size", "30"]);
  assert.match(succeed(at, args), /1\.xml was already there, and is now .*1\.xml\.bak\n/);
  const [{ animations }] = inspect(at(), "mod/data/characters/hero.xml");
  assert.equal(animations[0].frames[0].quads[0].image, "mod/images/characters/hero.png");
});

test("a mod of one character is ported from its folder or its zip, but not onto itself", async () => {
  const at = folderOf(FRAMES);
  succeed(at, [...MAKE, "-o", "mod"]);
  writeFileSync(at("mod.zip"), await zip(contents(at("mod"))));
  const port = (path, out) => ["character", path, "--engine", "vslice", "-o", out];
  assert.match(succeed(at, port("mod", "a")), /Not kept:\n {2}The health bar's colour/);
  succeed(at, port("mod.zip", "b"));
  assert.deepEqual(contents(at("b")), contents(at("a")));

  const before = contents(at("mod"));
  const turn = ["character", "mod/characters/hero.json", "--engine", "psych", "-o", "mod"];
  const refused = run(at(), [...turn, "--for-slot", "player"]);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /hero\.json cannot be written: it is one of the files being read/);
  assert.deepEqual(contents(at("mod")), before);
  succeed(at, [...turn, "--for-slot", "player", "--name", "playable", "--tint-misses"]);
  assert.deepEqual(findings(at(), "mod").diagnostics, []);
  assert.match(run(at(), port("mod", "c")).stderr, /mod holds more than one character, such as/);
});

test("bad input names its file, wrong usage exits with 2, and neither writes anything", () => {
  const cases = [
    [{ "hero/left.png": pose("G") }, [], 1, /hero: there is no idle among "left"/],
    [{ ...FRAMES, "hero/idle0003.png": "text" }, [], 1, /idle0003\.png is not a PNG/],
    [{ ...FRAMES, "hero/idle0003.png": png("R") }, [], 1, /idle0003\.png is 1×1.*--anchor/],
    [
      { ...FRAMES, "hero/singUP.png": pose("M"), "hero/sing up.png": pose("M") },
      ["--pose", "up=singUP", "--pose", "singUP=singUP"],
      1,
      /singUP\.png.*up_1\.png/,
    ],
    [{ "hero/notes.txt": "" }, [], 1, /hero holds no character, atlas or frames/],
    [FRAMES, ["--icon", "gone.png"], 1, /gone\.png: /],
    [FRAMES, ["-o", "hero.json"], 2, /-o ends in \.json, but must be a folder\n/],
    [FRAMES, ["--scale", "50"], 2, /the scale is 50, but must be from 0\.01 to 1/],
    [FRAMES, ["--name", "../up"], 2, /the name is/],
    [FRAMES, ["--engine", "kade"], 2, /--engine is "kade"/],
    [FRAMES, ["--pose", "wave"], 2, /must be like wave=hey/],
  ];
  for (const [files, flags, status, message] of cases) {
    const at = folderOf(files);
    const result = run(at(), ["character", "hero", "--engine", "psych", "-o", "mod", ...flags]);
    assert.match(result.stderr, message);
    assert.deepEqual([result.status, existsSync(at("mod"))], [status, false], result.stderr);
  }
  // A folder is in the way of the last file.
  const at = folderOf({ ...FRAMES, "mod/images/icons/icon-hero.png/keep.txt": "" });
  assert.equal(run(at(), [...MAKE, "-o", "mod"]).status, 1);
  assert.deepEqual(pathsIn(at("mod")), ["images/icons/icon-hero.png/keep.txt"]);
});

test("the API guesses, writes what the command does, and can be cancelled", async () => {
  const { character, guessPoses } = await import("../../dist/node.js");
  const at = folderOf(FRAMES);
  succeed(at, [...MAKE, "-o", "mod"]);
  const guessed = await guessPoses(at("hero"));
  assert.deepEqual(guessed.poses.at(-1), { animation: "wave", pose: "wave", frames: 1 });
  const options = { engine: "psych", poses: { wave: "singRIGHT" } };
  for (const source of [at("hero"), FRAMES]) {
    const made = await character(source, options);
    assert.deepEqual([made.definition, made.metadata], ["characters/hero.json", "pack.json"]);
    for (const file of made.files) {
      assert.deepEqual(Buffer.from(await file.arrayBuffer()), readFileSync(at(`mod/${file.name}`)));
    }
  }
  await assert.rejects(character(FRAMES, { ...options, scale: 2 }), RangeError);
  await assert.rejects(character(FRAMES, { ...options, poses: { idle: "" } }), {
    name: "SpriteError",
  });
  const stop = new AbortController();
  const watched = { ...options, signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(character(FRAMES, watched), { name: "AbortError" });
});

test("a sheet stands for its atlas, and is not taken for one frame", () => {
  const at = folderOf(FRAMES);
  succeed(at, ["pack", "hero", "-o", "art/idle sheet.xml"]);
  succeed(at, ["character", "art/idle sheet.png", "--engine", "psych", "-o", "mod"]);
  const [{ animations }] = inspect(at(), "mod/characters/idle_sheet.json");
  assert.equal(animations.find(({ name }) => name === "idle").frames.length, 2);
});

test("frames in the current folder give the character that folder's name", () => {
  const at = folderOf(FRAMES);
  succeed(() => at("hero"), ["character", ".", "--engine", "psych", "-o", "../mod"]);
  assert.ok(existsSync(at("mod/characters/hero.json")));
});

test("a character made earlier among the drawings is not ported in their place", () => {
  const at = folderOf(FRAMES);
  succeed(at, [...MAKE, "-o", "hero"]);
  for (const output of ["hero", "other"]) {
    const { status, stderr } = run(at(), ["character", "hero", "--engine", "vslice", "-o", output]);
    assert.equal(status, 1);
    assert.match(
      stderr,
      /both hero\/characters\/hero\.json and loose images such as hero\/idle0001/,
    );
  }
  succeed(at, ["character", "hero/idle0001.png", "--engine", "psych", "-o", "mod"]);
  for (const path of ["mod/pack.png", "mod/images/idle.png"]) writeFileSync(at(path), pose("R"));
  succeed(at, ["character", "mod", "--engine", "vslice", "-o", "port"]);
});

test("a refusal gives the true cause", () => {
  const at = folderOf({ ...FRAMES, "man/icon man idle.png": pose("R"), "face.png": "text" });
  succeed(at, [...MAKE, "-o", "mod"]);
  const definition = at("mod/characters/hero.json");
  writeFileSync(definition, readFileSync(definition, "utf8").replace(/("name": ?")idle/, "$1gone"));
  for (const [args, message] of [
    [["mod"], /no idle to show, as "idle" has no frames/],
    [["hero", "--pose", "idle="], /another choice was made for "idle"/],
    [["hero", "--name", "aux"], /Windows allows no file that name/],
    [["hero", "--name=-hero"], /may not start with -/],
    [["hero", "--icon", "face.png"], /face\.png .* it is not a PNG, JPEG/],
    [["man"], /with "icon" in its name is taken for the icon/],
  ]) {
    assert.match(
      run(at(), ["character", ...args, "--engine", "psych", "-o", "out"]).stderr,
      message,
    );
  }
  assert.ok(!existsSync(at("out")));
});

test("the retry animations are the game-over poses that no other name takes", () => {
  const names = ["BF Dies", "Retry Loop", "RETRY CONFIRM", "My BF Dead Confirm"];
  const at = folderOf(Object.fromEntries(names.map((name) => [`hero/${name}.png`, pose("R")])));
  const stdout = succeed(at, ["character", "hero", "--engine", "vslice", "-o", "mod"]);
  assert.match(stdout, /deathLoop +from "Retry Loop"/);
  assert.match(stdout, /deathConfirm +from "My BF Dead Confirm"/);
});
