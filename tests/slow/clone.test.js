// The first command in a fresh clone does its own set-up.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import semver from "semver";
import { launchChromium } from "../../tools/build/chromium.js";
import { root, targetDir } from "../../tools/build/run.js";
import { freshClone, startServer } from "../support/checkout.js";
import { assertWorks, install, sh } from "../support/consumer.js";
import { atlas } from "../support/sprites.js";

const env = { CARGO_TARGET_DIR: targetDir };

function assertInstalls(spec) {
  const at = install(spec, atlas, env);
  const line = sh(at(), "npm", ["exec", "--no", "--", "spritescope", "inspect", "atlas.xml"]);
  assert.equal(JSON.parse(line).format, "sparrow");
  const files = ["dist/element.wasm", "dist/index.d.ts", "www/dist/index.html", "CHANGELOG.md"];
  for (const file of files) assert.ok(existsSync(at(`node_modules/spritescope/${file}`)), file);
  return at;
}

test("npm pack gives a working package, and prints only its name", () => {
  const clone = freshClone();
  const printed = sh(clone(), "npm", ["pack", "--silent"], env);
  assert.match(printed, /^spritescope-[\d.]+\.tgz\r?\n$/);
  assertInstalls(clone(printed.trim()));
});

test("npm start serves the page, the element and the example", async (t) => {
  const address = await startServer(t, freshClone()(), "tools/start.js", env);
  const text = async (path) => (await fetch(new URL(path, address))).text();
  assert.match(await text("/"), /<title>Spritescope/);
  assert.match(await text("/example.html"), /<sprite-scope\s/);
  assert.match(await text("/element.wasm"), /^\0asm/);
});

const skip = !process.env.SPRITESCOPE_SLOW && "it builds everything again; set SPRITESCOPE_SLOW=1";

test("a local git URL gives a working package", { skip }, async (t) => {
  const repository = freshClone();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) {
    sh(repository(), "git", args);
  }
  const at = assertInstalls(`git+${pathToFileURL(repository())}`);
  const browser = await launchChromium();
  t.after(() => browser.close());
  await assertWorks(t, at, browser);
});

test("every locked package accepts every version of Node that the project does", () => {
  const read = (name) => JSON.parse(readFileSync(join(root, name), "utf8"));
  const ours = read("package.json").engines.node;
  const refusing = Object.entries(read("package-lock.json").packages)
    // Newer versions of Node have no 32-bit build for these to run on.
    .filter(([, { cpu }]) => cpu?.join() !== "ia32")
    .filter(([, { engines }]) => engines?.node && !accepts(engines.node))
    .map(([folder, { engines }]) => `${folder}: ${engines.node}`);
  assert.deepEqual(refusing, []);

  function accepts(theirs) {
    return ours.split("||").every((range) => semver.subset(range, theirs));
  }
});
