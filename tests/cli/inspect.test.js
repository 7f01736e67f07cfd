// `spritescope inspect`, and the search for sprites that every command shares.

import assert from "node:assert/strict";
import { appendFileSync, symlinkSync, truncateSync } from "node:fs";
import { test } from "node:test";
import { folderOf, png, zip } from "../support/files.js";
import { atlas, ATLAS_XML, creature, CREATURE_SPRITE, hero, ship } from "../support/sprites.js";
import { codes, inspect, run } from "./run.js";

const paths = (sprites) => sprites.map(({ path }) => path);
const errors = (sprite) =>
  codes({ diagnostics: sprite.diagnostics.filter(({ severity }) => severity === "error") });
const firstQuad = (sprite) => sprite.animations[0].frames[0].quads[0];
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));

test("a folder gives one line a sprite, broken ones included", () => {
  const others = { "notes.txt": "Hello", "bad.sprite": "(oops", ".git/a.sprite": "" };
  const at = folderOf({ ...atlas, ...creature, ...ship, ...others });
  assert.deepEqual(
    inspect(at(), ".").map(({ path, format }) => [path, format]),
    [
      ["atlas.xml", "sparrow"],
      ["bad.sprite", "supertux"],
      ["ship-spr.txt", "dragonfly"],
      ["creature/creature.sprite", "supertux"],
    ],
  );
  assert.equal(run(at(), ["inspect", "."]).status, 0);
});

test("the status is 1 when nothing was read, and 2 for wrong usage", () => {
  const at = folderOf({ "notes.txt": "Hello", ...ship });
  const status = (...args) => run(at(), args).status;
  assert.equal(status("inspect", "notes.txt"), 1);
  assert.equal(status("inspect", "gone"), 1);
  for (const args of [
    [],
    ["inspekt"],
    ["inspect"],
    ["inspect", ""],
    ["inspect", ".", "--colour"],
    ["inspect", ".", "--facing", "5"],
    ["inspect", ".", "--slot", "left"],
    ["inspect", ".", "--assets", "notes.txt"],
    ["check", ".", "--format", "xml"],
    ["serve", "--port", "70000"],
  ]) {
    const { status, stdout, stderr } = run(at(), args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, /^spritescope: .*\nRun "spritescope .*--help" for usage\.\n$/);
  }
});

test("each command has help", () => {
  const at = folderOf({});
  const names = [...run(at(), ["--help"]).stdout.matchAll(/^ {2}(\w+) /gm)].map(([, name]) => name);
  assert.ok(["check", "serve", "inspect"].every((name) => names.includes(name)));
  for (const name of names) {
    const { status, stdout } = run(at(), [name, "--help"]);
    assert.deepEqual([status, stdout.startsWith(`Usage: spritescope ${name} `)], [0, true]);
    assert.equal(run(at(), ["help", name]).stdout, stdout);
  }
});

test("paths are given back as reachable from the working directory", () => {
  const at = folderOf({ ...creature, "elsewhere/a.txt": "" });
  const image = (cwd, path) => firstQuad(inspect(at(cwd), path)[0]).image;
  assert.equal(image("creature", "./creature.sprite"), "left-0.png");
  assert.equal(image("elsewhere", "../creature/"), "../creature/left-0.png");
  assert.equal(image("", ".\\creature\\creature.sprite"), "creature/left-0.png");
  assert.equal(image("", at("creature")), at("creature/left-0.png").replaceAll("\\", "/"));
});

test("a * that the shell left alone is expanded", () => {
  const at = folderOf(hero);
  assert.deepEqual(paths(inspect(at(), "hero/*_s*.XML")), [
    "hero/hero_shield.xml",
    "hero/hero_sword.xml",
  ]);
  assert.equal(run(at(), ["inspect", "hero/*.sprite"]).status, 1);
});

test("a search may start inside a folder that it would pass over", () => {
  const at = folderOf(under("node_modules/art/", ship));
  assert.deepEqual(paths(inspect(at(), ".")), []);
  assert.deepEqual(paths(inspect(at(), "node_modules/art")), ["node_modules/art/ship-spr.txt"]);
});

test("a link that leads in a circle is followed once", () => {
  const at = folderOf(creature);
  symlinkSync(at(), at("creature/again"), "junction");
  assert.deepEqual(paths(inspect(at(), ".")), ["creature/creature.sprite"]);
});

test("names may have spaces, capitals, and accents composed either way", () => {
  for (const [onDisk, written] of [
    ["NFD", "NFC"],
    ["NFC", "NFD"],
    ["NFD", "NFD"],
  ]) {
    const at = folderOf({
      ["mes créatures/Élan.SPRITE".normalize(onDisk)]:
        '(supertux-sprite (action (images "été 1.PNG")))\n'.normalize(written),
      ["mes créatures/été 1.PNG".normalize(onDisk)]: png("RG"),
    });
    const [sprite] = inspect(at(), ".");
    assert.deepEqual(
      [errors(sprite), firstQuad(sprite).rect],
      [[], [0, 0, 2, 1]],
      onDisk + written,
    );
  }
});

test("an image whose name differs in case is played, with a warning", () => {
  const at = folderOf({ "a.xml": ATLAS_XML, "A.PNG": atlas["atlas.png"] });
  const [sprite] = inspect(at(), "a.xml");
  assert.equal(firstQuad(sprite).image, "A.PNG");
  assert.ok(codes(sprite).includes("image/case"));
});

test("--assets supplies images, to a folder or a zip, and is not searched", async () => {
  const mod = { "mod/mine.sprite": CREATURE_SPRITE };
  const at = folderOf({ ...mod, "mod.zip": await zip(mod), ...creature });
  assert.deepEqual(errors(inspect(at(), "mod")[0]), ["image/missing"]);
  for (const path of ["mod", "mod.zip"]) {
    const [sprite, ...others] = inspect(at(), path, "--assets", "creature");
    assert.deepEqual([errors(sprite), others], [[], []]);
    assert.equal(firstQuad(sprite).image, "creature/left-0.png");
  }
});

test("a zip reads as its folder does, whatever wrapped it", async () => {
  const resourceFork = { "__MACOSX/My Mod/creature/._creature.sprite": "\0\x05\x16\x07" };
  const backslashed = Object.entries(creature).map(([path, it]) => [path.replace("/", "\\"), it]);
  const at = folderOf({
    ...creature,
    "mac.ZIP": await zip({ ...under("My Mod/", creature), ...resourceFork }),
    "windows.zip": await zip(Object.fromEntries(backslashed)),
  });
  const plain = run(at(), ["inspect", "creature"]).stdout;
  const unwrapped = (path, prefix) => run(at(), ["inspect", path]).stdout.replaceAll(prefix, "");
  assert.equal(unwrapped("mac.ZIP", "mac.ZIP/My Mod/"), plain);
  assert.equal(unwrapped("windows.zip", "windows.zip/"), plain);
});

test("a zip that is damaged, or unpacks past the limit, is refused", async () => {
  const huge = await zip({ "a.txt": "a", "b.txt": "b", "c.txt": "c" });
  // The size once unpacked is 24 bytes into each entry of the directory.
  for (let at = 0; (at = huge.indexOf("PK\x01\x02", at + 1)) >= 0;) {
    huge.writeUInt32LE(0xf000_0000, at + 24);
  }
  const at = folderOf({ "cut.zip": (await zip(ship)).subarray(0, 80), "huge.zip": huge });
  const refusal = (path) => {
    const { status, stderr } = run(at(), ["inspect", path]);
    return `${status} ${stderr}`;
  };
  assert.match(refusal("cut.zip"), /^1 spritescope: cut\.zip: it is not a zip, or is damaged/);
  assert.match(refusal("huge.zip"), /^1 spritescope: huge\.zip: .* the limit of 8 GB/);
});

test("a sprite past the size limit is refused, and other large files are passed over", () => {
  const at = folderOf({ "big.xml": ATLAS_XML, "log.txt": "started\n".repeat(10_000) });
  appendFileSync(at("big.xml"), " ".repeat(70_000));
  for (const name of ["big.xml", "log.txt"]) truncateSync(at(name), 65 << 20);
  const sprites = inspect(at(), ".");
  assert.deepEqual([paths(sprites), codes(sprites[0])], [["big.xml"], ["limit/file-size"]]);
});

test("--facing picks the images, and mirrors those that have none", () => {
  const at = folderOf(hero);
  const quad = (digit) => firstQuad(inspect(at(), "hero/hero.xml", "--facing", digit)[0]);
  assert.equal(quad("8").image, "hero/hero/8_0001.png");
  assert.deepEqual([quad("4").image, quad("4").matrix[0]], ["hero/hero/6_0001.png", -1]);
});
