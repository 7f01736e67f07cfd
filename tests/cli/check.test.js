// `spritescope check`: what it prints, and its exit status.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { corpus, folderOf, needsCorpus } from "../support/files.js";
import { creature, CREATURE_SPRITE, hero, ship } from "../support/sprites.js";
import { CLI, codes, findings, run } from "./run.js";

const SHORT = "1\n3\n2\n5\ngreen\n o\n/|\\\n";
const SLOW_MIRROR = CREATURE_SPRITE.replace("(hitbox", "(fps 15) (hitbox").replaceAll(
  "(fps 10) ",
  "",
);
const warned = { ...creature, "creature/creature.sprite": SLOW_MIRROR };

test("an error is shown with its line, its cause and how to fix it", () => {
  assert.deepEqual(run(folderOf({ "man.txt": SHORT })(), ["check", "."]), {
    status: 1,
    stderr: "",
    stdout: `error[dragonfly/short-row]: the row "·o" has 2 characters but the width is 3, so the game will not load the sprite
 --> man.txt:6:1
  |
6 | ·o
  | ^^
  |
  = help: add 1 space at its end; some editors remove spaces at the ends of lines when they save
  = --fix: Add spaces to the rows

Checked 1 sprite: 1 error.
Run with --fix to fix 1 problem.
`,
  });
});

test("a clean folder passes, and its other files are passed over", () => {
  const at = folderOf({ ...ship, ...hero, "README.txt": "Hello", "data.json": "{}" });
  assert.deepEqual(run(at(), ["check", "."]), {
    status: 0,
    stdout: "Checked 4 sprites: no problems.\n",
    stderr: "",
  });
});

test("a warning fails only with --strict, unless it is ignored", () => {
  const status = (...args) => run(folderOf(warned)(), ["check", ".", ...args]).status;
  assert.equal(status(), 0);
  assert.equal(status("--strict"), 1);
  assert.equal(status("--strict", "--ignore", "supertux/mirror-fps,supertux/start-action"), 0);
  assert.equal(status("--strict", "--ignore", "warnings"), 0);
  assert.equal(status("--ignore", "everything"), 2);
  const mistyped = run(folderOf(warned)(), ["check", ".", "--ignore", "supertux/miror-fps"]);
  assert.equal(mistyped.status, 0);
  assert.match(mistyped.stderr, /"supertux\/miror-fps", but no problem has that code/);
});

test("what cannot be checked fails the check", () => {
  const at = folderOf({ ...ship, "docs/README.txt": "Hello" });
  assert.deepEqual(run(at(), ["check", "ship-spr.txt", "gone.xml"]), {
    status: 1,
    stdout: "Checked 1 sprite: no problems.\n",
    stderr: "spritescope: gone.xml: there is no such file or folder\n",
  });
  assert.deepEqual(run(at(), ["check", "docs"]), {
    status: 1,
    stdout: "",
    stderr: "spritescope: no sprites were found\n",
  });
  assert.deepEqual(codes(findings(at(), "docs/README.txt")), ["file/not-a-sprite"]);
  assert.equal(run(at(), ["check", "docs", "docs/README.txt", "ship-spr.txt"]).status, 1);
});

test("a damaged image is found in any frame and facing", () => {
  const at = folderOf({ ...hero, "hero/hero/9_0002.png": "not a picture" });
  assert.deepEqual(codes(findings(at(), "hero/hero.xml")), ["image/unreadable"]);
});

test("a file that two sprites use has its problem told once", () => {
  const user = '(supertux-sprite (action (images "a.surface")))\n';
  const surface = '(supertux-surface (diffuse-texture (file "gone.png")))\n';
  const at = folderOf({ "x/a.sprite": user, "x/b.sprite": user, "x/a.surface": surface });
  const { diagnostics } = findings(at(), ".");
  assert.deepEqual(
    diagnostics.map(({ code, path }) => [code, path]),
    [["image/missing", "x/a.surface"]],
  );
});

test("JSON is one document with the counts and each problem's place", () => {
  const { diagnostics, ...counts } = findings(folderOf({ "man.txt": SHORT, ...ship })(), ".");
  assert.deepEqual(counts, { sprites: 2, errors: 1, warnings: 0, notes: 0, fixed: [] });
  const [{ severity, code, path, line, column, endColumn, fix }] = diagnostics;
  assert.deepEqual(
    [severity, code, path, line, column, endColumn, fix],
    ["error", "dragonfly/short-row", "man.txt", 6, 1, 3, "Add spaces to the rows"],
  );
});

test("GitHub's annotations escape what would end a property or a command", () => {
  const at = folderOf({ "a,b 100%.txt": SHORT.replace(" o", "%o") });
  const [annotation] = run(at(), ["check", ".", "--format", "github"]).stdout.split("\n");
  assert.match(
    annotation,
    /^::error file=a%2Cb 100%25\.txt,line=6,col=1,endColumn=3,title=dragonfly\/short-row::the row "%25o" has .*%0Ahelp: add 1 space/,
  );
});

test("colours are used only when asked for, and a file cannot drive the terminal", () => {
  const at = folderOf({ "a.sprite": '(supertux-sprite (\x1b[2J\x9b "\x1b]0;x\x07"))\n' });
  for (const format of ["human", "json", "github"]) {
    assert.doesNotMatch(run(at(), ["check", ".", "--format", format]).stdout, /[^\P{Cc}\n]/u);
  }
  assert.ok(run(at(), ["check", "."], { FORCE_COLOR: "1" }).stdout.startsWith("\x1b["));
});

test("a closed pipe ends the run quietly, with the status so far", async () => {
  const files = Array.from({ length: 600 }, (_, index) => [`${index}.txt`, SHORT]);
  const cwd = folderOf(Object.fromEntries(files))();
  for (const [command, expected] of [
    ["check", 1],
    ["inspect", 0],
  ]) {
    const child = spawn(process.execPath, [CLI, command, "."], { cwd });
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    child.stdout.once("data", () => child.stdout.destroy());
    const [status] = await once(child, "close");
    assert.deepEqual([status, stderr], [expected, ""]);
  }
});

test("the game's own sprites get no error but for what is truly wrong", needsCorpus, () => {
  const { diagnostics } = findings(corpus, "supertux/images", "weingine", "sparrow/kade");
  // The corpus leaves out some images, and one action of the game's ghoul mirrors itself.
  const known = /^image\/missing|missing-sheet|self-reference .*ghoul\.sprite$/;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const found = errors.map(({ code, path }) => `${code} ${path}`);
  assert.deepEqual(
    found.filter((each) => !known.test(each)),
    [],
  );
});
