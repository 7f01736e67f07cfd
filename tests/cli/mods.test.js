// Whole mods, on the command line and through the API in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check } from "../../dist/node.js";
import { root } from "../../tools/build/run.js";
import { contents, corpus, folderOf, needsCorpus, png, zip } from "../support/files.js";
import { codes, findings, run, startServing } from "./run.js";

const ATLAS = `<TextureAtlas><SubTexture name="pose0000" x="0" y="0" width="1" height="1"/></TextureAtlas>`;
const POSES = ["idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"];
const character = (image) =>
  JSON.stringify({
    image,
    scale: 1,
    position: [0, 0],
    healthicon: "face",
    animations: POSES.map((anim) => ({ anim, name: "pose", fps: 24 })),
  });
const MOD = {
  "pack.json": "{}",
  "data/tune/tune.json": '{"song": {"player2": "Imp",\n"stage": "gone"}}',
  "characters/imp.json": character("characters/BOYFRIEND"),
  "characters/spare.json": character("characters/lost"),
  "images/sketch.png": png("R", 512),
};
const GAME = {
  "game/images/characters/BOYFRIEND.xml": ATLAS,
  "game/images/characters/BOYFRIEND.png": png("R"),
};
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [`${folder}/${path}`, it]));

test("notes are counted unless --verbose is given, and the game's files are told of once", () => {
  const at = folderOf(within("mod", MOD));
  const { status, stdout } = run(at(), ["check", "mod", "--unused"]);
  assert.equal(status, 1);
  assert.match(stdout, /^2 \| "stage": "gone"/m);
  assert.match(
    stdout,
    /^note\[character\/missing-sheet\]: 1 time, in mod\/characters\/spare.json:1, which nothing uses$/m,
  );
  assert.match(stdout, /^note\[mod\/unused-image\]: mod\/images\/sketch.png$/m);
  assert.match(stdout, /^Texture memory of mod: 1.0 MB in 1 image/m);
  assert.equal(stdout.match(/--assets/g).length, 1);
  assert.match(run(at(), ["check", "mod", "--verbose"]).stdout, /the sheet "characters\/lost"/);
  const exported = run(at(), ["export", "mod/characters/imp.json", "-o", "a.gif"]);
  assert.match(exported.stderr, /--assets/);
});

test("the API finds what the command line does, in a folder, a zip or given files", async () => {
  const at = folderOf({ ...within("mod", MOD), "mod.zip": await zip(MOD) });
  const { fixed, ...expected } = findings(at(), at("mod"));
  assert.deepEqual([fixed, await check(at("mod"))], [[], expected]);
  const told = (result) => result.diagnostics.map((it) => `${it.severity} ${it.code}`).sort();
  for (const source of [at("mod.zip"), MOD, new Blob([readFileSync(at("mod.zip"))])]) {
    assert.deepEqual(told(await check(source)), told(expected));
  }
  assert.ok(!codes(await check(MOD, { assets: GAME })).includes("mod/unverified"));
  await assert.rejects(check(at("nothing")), { code: "not-found" });
});

test("settings supply the game and hold back fixes, but from a zip reach nothing", async () => {
  const ignore = [{ code: "mod/letter-case", paths: ["data"] }];
  const files = {
    ...MOD,
    "spritescope.json": JSON.stringify({ version: 1, assets: ["../game"], ignore }),
  };
  const at = folderOf({ ...within("mod", files), ...GAME, "mod.zip": await zip(files) });
  const before = contents(at("mod"));
  const left = codes(findings(at(), "mod", "--fix"));
  assert.deepEqual(left.sort(), ["character/missing-sheet", "mod/missing-stage"]);
  assert.deepEqual(contents(at("mod")), before);
  assert.deepEqual(codes(findings(at(), "mod/characters/imp.json")), []);
  const zipped = codes(findings(at(), "mod.zip"));
  assert.ok(zipped.includes("mod/unverified") && zipped.includes("settings/assets"));
});

test("--fix corrects the letter case of a name in a chart", () => {
  const at = folderOf(MOD);
  run(at(), ["check", ".", "--fix"]);
  assert.match(readFileSync(at("data/tune/tune.json"), "utf8"), /"player2": "imp"/);
});

test("an add-on of levels alone passes, and archives get a hint", () => {
  const at = folderOf({ "a/levels/x/one.stl": "(supertux-level)", "b/mod.zip": "", "mod.rar": "" });
  assert.deepEqual(run(at(), ["check", "a"]), {
    status: 0,
    stdout: "Checked 1 file: no problems.\n",
    stderr: "",
  });
  assert.match(run(at(), ["check", "b"]).stderr, /b\/mod.zip, give its own path/);
  assert.match(run(at(), ["check", "mod.rar"]).stderr, /unpack it first/);
});

test("serve offers what the page needs to follow references, and no other text", async (t) => {
  const more = {
    "scripts/a.lua": "add('spare')",
    "scripts/b.lua": "key = 'x'",
    "data/keys.json": "{}",
  };
  const { url } = await startServing(t, folderOf(within("mod", { ...MOD, ...more }))(), "mod");
  const isOffered = async (path) => (await fetch(new URL(`/live/files/mod/${path}`, url))).ok;
  const offered = await Promise.all(["data/tune/tune.json", ...Object.keys(more)].map(isOffered));
  assert.deepEqual(offered, [true, true, false, false]);
});

test("the package's schema is that of the stored settings", () => {
  const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
  const schema = read("dist/spritescope.schema.json");
  const stored = read("tests/fixtures/settings/version-1/spritescope.json");
  assert.deepEqual(Object.keys(schema.properties), Object.keys(stored));
  assert.equal(schema.properties.version.const, stored.version);
  const { properties } = schema.properties.ignore.items;
  assert.deepEqual(Object.keys(properties), Object.keys(stored.ignore[0]));
  assert.ok(stored.ignore.every(({ code }) => new RegExp(properties.code.pattern).test(code)));
  assert.match(stored.assets[0], new RegExp(schema.properties.assets.items.pattern));
});

test("published add-ons name as many absent files as were counted", needsCorpus, () => {
  const absent = ["wolf-levels", "halloween-2014", "narre-land"].map((name) => {
    const { errors, warnings } = findings(join(corpus, "addons"), `${name}.zip`);
    return errors + warnings;
  });
  assert.deepEqual(absent, [0, 3, 8]);
});
