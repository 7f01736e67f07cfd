// Small mods that are broken, or that only look like sprites: what `check` says, and what it changes.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import { folderOf } from "../support/files.js";
import { findings, run } from "./run.js";

/** A copy of one of the fixtures. */
function copyOf(name) {
  const at = folderOf({});
  fs.cpSync(new URL(`../fixtures/verdicts/${name}`, import.meta.url), at(), { recursive: true });
  return at;
}

/** The files that a run of `check` with these flags changes, and their new text. */
function changes(at, ...flags) {
  const names = fs.readdirSync(at(), { recursive: true }).filter((it) => /\.\w+$/.test(it));
  const read = (name) => fs.readFileSync(at(name), "latin1");
  const before = names.map(read);
  run(at(), ["check", ".", ...flags]);
  const changed = names.filter((name, index) => read(name) !== before[index]);
  return Object.fromEntries(changed.map((name) => [name.replaceAll("\\", "/"), read(name)]));
}

function problems(at) {
  const { diagnostics } = findings(at(), ".");
  return diagnostics.map((it) => `${it.path}:${it.line} ${it.severity} ${it.code}`).sort();
}

test("a README that quotes a sprite and a list of colours are no sprites", () => {
  const at = copyOf("fix-foreign-text");
  assert.deepEqual(changes(at, "--fix-all"), {});
  assert.equal(findings(at(), ".").sprites, 0);
});

test("a slip gets the right fix or none, and a merge conflict is named", () => {
  const at = copyOf("fix-adds-damage");
  const changed = changes(at, "--fix");
  assert.deepEqual(Object.keys(changed), ["characters/comma.json", "characters/quote.json"]);
  assert.equal(changed["characters/comma.json"], changed["characters/quote.json"]);
  const { scale, animations } = JSON.parse(changed["characters/comma.json"]);
  assert.deepEqual([scale, animations[0].fps], [1.5, 24]);
  assert.deepEqual(problems(at), [
    "characters/merge.json:4 error file/merge-conflict",
    "p.txt:2 warning number/decimal-comma",
  ]);
});

test("a fork's layout plays with an error, and is left alone", () => {
  const at = copyOf("actions-wrapper");
  assert.deepEqual(changes(at, "--fix-all"), {});
  assert.ok(problems(at).includes("blob.sprite:3 error supertux/wrapped-actions"));
  const { animations } = JSON.parse(run(at(), ["inspect", "."]).stdout);
  assert.deepEqual(
    animations.map(({ name, frames }) => `${name} ${frames.length}`),
    ["left 2", "right 2"],
  );
});

test("characters that are cut short or mistyped near the top are listed", () => {
  assert.deepEqual(problems(copyOf("broken-character-unlisted")), [
    "characters/colon.json:2 error json/unexpected",
    "characters/cut.json:2 error json/unclosed",
  ]);
});

test("decimal commas in characters are warned of", () => {
  assert.deepEqual(problems(copyOf("decimal-comma-silent")), [
    "characters/a.json:2 warning number/decimal-comma",
    "data/characters/c.xml:1 warning number/decimal-comma",
  ]);
});

test("a mirror keeps its rate until --fix-all, and each report says so", () => {
  const at = copyOf("mirror-fps");
  assert.deepEqual(changes(at, "--fix"), {});
  assert.equal(findings(at(), ".").diagnostics[0].applicability, "confirm");
  assert.match(run(at(), ["check", "."]).stdout, /--fix-all: Add \(fps 5\)/);
  assert.match(changes(at, "--fix-all")["a.sprite"], /\(name "right"\) \(fps 5\)/);
});

test("a fix that cannot be proved is only suggested", () => {
  const at = folderOf({ "characters/c.json": '{"image": "a" "animations": [' });
  assert.deepEqual(changes(at, "--fix-all"), {});
  const { stdout } = run(at(), ["check", "."]);
  assert.match(stdout, /suggestion: Add the comma/);
  assert.doesNotMatch(stdout, /Run with/);
});

test("a character stands in the slot that it was made for, unless told", () => {
  const at = copyOf("decimal-comma-silent");
  const text = fs.readFileSync(at("characters/a.json"), "utf8");
  fs.writeFileSync(at("characters/a.json"), text.replace("{", '{"_editor_isPlayer": true,'));
  const across = (...flags) => {
    const { stdout } = run(at(), ["inspect", "characters/a.json", ...flags]);
    return JSON.parse(stdout).animations[0].frames[0].quads[0].matrix[0];
  };
  assert.deepEqual(
    [across(), across("--slot", "auto"), across("--slot", "opponent")],
    [-1.5, -1.5, 1.5],
  );
});
