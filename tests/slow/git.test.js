// Installing from a git URL, which builds the package from its source.

import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, targetDir } from "../../tools/build/run.js";
import { folderOf } from "../support/files.js";
import { atlas } from "../support/sprites.js";
import { install, sh } from "../support/consumer.js";

const skip = !process.env.SPRITESCOPE_SLOW && "it builds everything again; set SPRITESCOPE_SLOW=1";

test("a local git URL gives a working package", { skip }, () => {
  // A repository of the working tree, so that changes not yet committed are tested too.
  const repository = folderOf({});
  const listed = sh(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((it) => it && existsSync(join(root, it)))) {
    cpSync(join(root, path), repository(path));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) {
    sh(repository(), "git", args);
  }
  const at = install(`git+${pathToFileURL(repository())}`, atlas, { CARGO_TARGET_DIR: targetDir });
  const line = sh(at(), "npm", ["exec", "--no", "--", "spritescope", "inspect", "atlas.xml"]);
  assert.equal(JSON.parse(line).format, "sparrow");
  for (const file of ["dist/element.wasm", "dist/index.d.ts", "www/dist/index.html"]) {
    assert.ok(existsSync(at(`node_modules/spritescope/${file}`)), file);
  }
});
