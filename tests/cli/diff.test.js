import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { diff, load } from "../../dist/node.js";
import { folderOf, png, zip } from "../support/files.js";
import { run } from "./run.js";

const sprite = (name, hitbox) => `(supertux-sprite
  (action (name "flat") (images "b.png"))
  (action (name "${name}") (hitbox ${hitbox}) (images "a.png" "b.png")))`;
const art = { "a.png": png("RG/BY", 4), "b.png": png("CM/WK", 4) };
const OLD = { ...art, "snail.sprite": sprite("left", "0 0 8 8") };
const NEW = { ...art, "snail.sprite": sprite("walk", "0 6 8 2") };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [`${folder}/${path}`, it]));
const both = (more) => folderOf({ ...under("old", OLD), ...under("new", NEW), ...more });

test("a reviewer sees a renamed action, a shrunk hitbox and raised art", () => {
  const at = both();
  assert.deepEqual(run(at(), ["diff", "old", "new"]), {
    status: 1,
    stderr: "",
    stdout: `snail.sprite
  walk: renamed from "left"
  walk: hitbox shrunk from 8×8 to 8×2, and moved in the image from (0, 0) to (0, 6)
  walk: raised by 6 px

3 changes in 1 file, out of 1 sprite.
`,
  });
  const { stdout } = run(at(), ["diff", "old/snail.sprite", "new", "--format", "github"]);
  assert.match(stdout, /^::notice file=new\/snail.sprite,line=3,title=snail.sprite::walk: renamed/);
});

test("a zip, its folder and a repacked copy are the same", async () => {
  const at = both({ "old.zip": await zip(under("snail-1.0", OLD)) });
  assert.deepEqual(run(at(), ["diff", "old.zip", "old"]), {
    status: 0,
    stdout: "No changes in 1 sprite.\n",
    stderr: "",
  });
  run(at(), ["convert", "old", "-o", "a/snail.xml"]);
  run(at(), ["convert", "a/snail.xml", "-o", "b/snail.xml", "--padding", "9"]);
  assert.notDeepEqual(readFileSync(at("a/snail.png")), readFileSync(at("b/snail.png")));
  assert.equal(run(at(), ["diff", "a", "b"]).status, 0);
});

test("whatever cannot be read is trouble", () => {
  const at = both({ ...under("bad", { ...OLD, "a.png": "no image" }), "cut.zip": "PK\x03\x04" });
  for (const [side, reason] of [
    ["bad", /bad\/a.png: the image cannot be read/],
    ["cut.zip", /cut.zip: /],
    ["absent", /absent: there is no such file or folder/],
  ]) {
    const { status, stdout, stderr } = run(at(), ["diff", "old", side]);
    assert.equal(status, 2);
    assert.match(stderr, reason);
    assert.doesNotMatch(stdout, /No changes/);
  }
  assert.equal(run(at(), ["diff", "old"]).status, 2);
});

test("pictures replace the last run's, even inside a side, and spare the user's files", () => {
  const at = both({ "new/changes/snail-walk.diff.png": "mine" });
  const args = ["diff", "old", "new", "-o", "new/changes", "--format", "json"];
  const { changes } = JSON.parse(run(at(), args).stdout);
  assert.deepEqual(changes[2], {
    ...{ kind: "placement", sprite: "snail.sprite", animation: "walk", message: "raised by 6 px" },
    ...{ path: "new/snail.sprite", line: 3, by: [0, -6], frames: [0, 1] },
    picture: "snail-walk.diff.png",
  });
  assert.equal(readFileSync(at("new/changes/snail-walk.diff.png.bak"), "utf8"), "mine");
  writeFileSync(at("new/snail.sprite"), OLD["snail.sprite"]);
  assert.equal(run(at(), args).status, 0);
  assert.deepEqual(readdirSync(at("new/changes")), ["snail-walk.diff.png.bak"]);
});

test("the API compares paths, contents and loaded sprites", async () => {
  const at = both();
  const printed = JSON.parse(run(at(), ["diff", at("old"), at("new"), "--format", "json"]).stdout);
  assert.deepEqual(await diff(at("old"), at("new")), printed);
  const { changes, pictures } = await diff(OLD, await load(at("new/snail.sprite")), {
    pictures: true,
  });
  assert.deepEqual(
    [changes.map(({ kind }) => kind), pictures.map(({ name, type }) => [name, type])],
    [["renamed", "hitbox", "placement"], [["snail-walk.diff.png", "image/png"]]],
  );
  await assert.rejects(diff(at("old"), at("absent")), { name: "SpriteError", code: "not-found" });
  await assert.rejects(diff(OLD, NEW, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("an -o that is named like a file is not made into a folder", () => {
  const at = folderOf({ "a.png": png("R"), "b.png": png("G") });
  for (const args of [
    ["diff", "a.png", "b.png", "-o", "changes.png"],
    ["site", "a.png", "-o", "gallery.zip"],
    ["site", "a.png", "-o", "index.html"],
  ]) {
    const { status, stderr } = run(at(), args);
    assert.equal(status, 2);
    assert.match(stderr, /-o ends in \.\w+, but must be a folder/);
    assert.ok(!existsSync(at(args.at(-1))));
  }
});
