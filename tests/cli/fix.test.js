// `spritescope check --fix`: what it writes, and what it leaves alone.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import { corpus, folderOf, needsCorpus, png, zip } from "../support/files.js";
import { codes, findings, run } from "./run.js";

const SHORT = "1\r\n3\r\n2\r\n5\r\ngreen\r\n o\r\n/|\\\r\n";
const PADDED = SHORT.replace(" o", " o ");
const LEGACY = "frames 1\nwidth 1\nheight 1\ncolor red\no\nend\neof\n";
const onPosix = { skip: process.platform === "win32" && "Windows has no such permissions" };

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

/** The bytes of the first of `files` after a run with `--fix`. */
function fixed(files, ...args) {
  const at = folderOf(files);
  run(at(), ["check", ".", "--fix", ...args]);
  return fs.readFileSync(at(Object.keys(files)[0]));
}

test("only the faulty bytes change, and a second run writes nothing", () => {
  const at = folderOf({ "man.txt": SHORT });
  assert.deepEqual(run(at(), ["check", ".", "--fix"]), {
    status: 0,
    stderr: "",
    stdout:
      "Fixed man.txt: Add spaces to the rows\n\n" +
      "Checked 1 sprite and fixed 1 file: no problems left.\n",
  });
  assert.equal(fs.readFileSync(at("man.txt"), "utf8"), PADDED);
  const { ino, mtimeMs } = fs.statSync(at("man.txt"));
  assert.deepEqual(findings(at(), ".", "--fix").fixed, []);
  const after = fs.statSync(at("man.txt"));
  assert.deepEqual([after.ino, after.mtimeMs], [ino, mtimeMs]);
  assert.deepEqual(fs.readdirSync(at()), ["man.txt"]);
});

test("a fix that uncovers another is followed by it, and comments are kept", () => {
  const sprite = (fps, path, end) =>
    latin1(`; caf\xE9\n(supertux-sprite\n  (action (${fps} 5) (images "${path}"))${end}\n`);
  const files = { "a.sprite": sprite("Fps", "art\\A.png", ""), "art/a.png": png("R") };
  assert.deepEqual(fixed(files), sprite("fps", "art/a.png", ")"));
});

test("a byte-order mark stays where the game accepts it", () => {
  const atlas = (flag) =>
    `\uFEFF<TextureAtlas>\r\n<SubTexture name="a" x="0" y="0" width="1" height="1" rotated="${flag}"/>\r\n</TextureAtlas>`;
  const files = { "a.xml": atlas("True"), "a.png": png("R") };
  assert.equal(`${fixed(files, "--fix-all")}`, atlas("true"));
});

test("UTF-16 becomes UTF-8, unless some of it did not decode", () => {
  assert.equal(`${fixed({ "man.txt": utf16(SHORT) })}`, PADDED);
  const torn = utf16(SHORT.replace("o", "\uD83D"));
  assert.deepEqual(fixed({ "man.txt": torn }), torn);
});

test("no fix rewrites bytes that did not decode", () => {
  const atlas = latin1('<a><SubTexture name=caf\xE9" x="0" y="0" width="1" height="1"/></a>');
  assert.ok(fixed({ "a.xml": atlas, "a.png": png("R") }).includes(latin1("caf\xE9")));
});

test("a sprite that loads is not fixed into one that does not", () => {
  const sprite = '(supertux-sprite (action (images "a.png")) (acton (name "b")))\n';
  const at = folderOf({ "a.sprite": sprite, "a.png": png("R") });
  const { status, stderr } = run(at(), ["check", ".", "--fix"]);
  assert.deepEqual([status, fs.readFileSync(at("a.sprite"), "utf8")], [0, sprite]);
  assert.match(stderr, /^spritescope: a\.sprite was not fixed: it has no error now, .*\n$/);
});

test("an old dialect is converted only by --fix-all", () => {
  assert.equal(`${fixed({ "dot.txt": LEGACY })}`, LEGACY);
  assert.match(run(folderOf({ "dot.txt": LEGACY })(), ["check", "."]).stdout, /with --fix-all/);
  assert.match(`${fixed({ "dot.txt": LEGACY }, "--fix-all")}`, /^<HEADER>\nframes 1\n/);
});

test("an ignored problem is not fixed", () => {
  assert.equal(`${fixed({ "man.txt": SHORT }, "--ignore", "dragonfly/short-row")}`, SHORT);
});

test("a file outside the given paths is reported but not changed", () => {
  const surface = '(supertux-surface (diffuse-texture (file "a.png"))\n';
  const sprite = '(supertux-sprite (action (images "a.surface")))\n';
  const at = folderOf({ "x/a.sprite": sprite, "x/a.surface": surface, "x/a.png": png("R") });
  assert.deepEqual(codes(findings(at(), "x/a.sprite", "--fix")), ["supertux/unclosed-bracket"]);
  assert.equal(fs.readFileSync(at("x/a.surface"), "utf8"), surface);
  assert.deepEqual(codes(findings(at(), "x", "--fix")), []);
});

test("no link leads a fix out of the given paths, or into the game's files", onPosix, () => {
  const at = folderOf({ "base/man.txt": SHORT, "m/own.txt": SHORT, "m/game/man.txt": SHORT });
  fs.symlinkSync("../base", at("m/base"));
  fs.symlinkSync("../base/man.txt", at("m/linked.txt"));
  const { fixed } = findings(at(), "m", "--fix", "--assets", "m/game");
  assert.deepEqual(fixed, [{ path: "m/own.txt", fixes: ["Add spaces to the rows"] }]);
  for (const path of ["base/man.txt", "m/game/man.txt"]) {
    assert.equal(fs.readFileSync(at(path), "utf8"), SHORT);
  }
  assert.equal(findings(at(), "m/game", "--fix", "--assets", "m").fixed.length, 1);
});

test("a zip is left as it is, and its problems are still reported", async () => {
  const bytes = await zip({ "man.txt": SHORT });
  const at = folderOf({ "mod.zip": bytes });
  const { status, stdout, stderr } = run(at(), ["check", "mod.zip", "--fix"]);
  assert.deepEqual([status, fs.readFileSync(at("mod.zip"))], [1, bytes]);
  assert.match(stdout, /short-row/);
  assert.match(stderr, /unpack it first/);
});

test("links and permissions are kept", onPosix, () => {
  const at = folderOf({ "real/man.txt": SHORT });
  fs.chmodSync(at("real/man.txt"), 0o666);
  fs.symlinkSync("real/man.txt", at("link.txt"));
  assert.equal(run(at(), ["check", "link.txt", "real", "--fix"]).status, 0);
  assert.equal(fs.readlinkSync(at("link.txt")), "real/man.txt");
  assert.equal(fs.readFileSync(at("real/man.txt"), "utf8"), PADDED);
  assert.equal(fs.statSync(at("real/man.txt")).mode & 0o777, 0o666);
});

test("a read-only file is refused", () => {
  const at = folderOf({ "man.txt": SHORT });
  fs.chmodSync(at("man.txt"), 0o444);
  const { status, stdout, stderr } = run(at(), ["check", ".", "--fix"]);
  assert.deepEqual([status, fs.readFileSync(at("man.txt"), "utf8")], [1, SHORT]);
  assert.equal(stderr, "spritescope: man.txt was not fixed: it is read-only\n");
  assert.match(stdout, /short-row/);
});

test("on real files, a second run changes nothing", needsCorpus, () => {
  const at = folderOf({});
  fs.cpSync(`${corpus}/dragonfly`, at(), { recursive: true });
  for (const name of fs.readdirSync(at(), { recursive: true })) fs.chmodSync(at(name), 0o755);
  assert.ok(findings(at(), ".", "--fix-all").fixed.length > 180);
  assert.deepEqual(findings(at(), ".", "--fix-all").fixed, []);
});
