// Paths with a Windows drive, on a system made to look like Windows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, png } from "../support/files.js";
import { run } from "./run.js";

// A folder called `D:` stands for the drive. As on Windows, a bare `D:` is its current folder.
const WINDOWS = `const fs = require("fs");
  Object.defineProperty(require("path"), "sep", { value: "\\\\" });
  const { readdirSync } = fs;
  fs.readdirSync = (path, options) => readdirSync(path === "D:" ? "D:/current" : path, options);
  require("module").syncBuiltinESMExports();`;

test(
  "D:\\ is the root of its drive",
  { skip: process.platform === "win32" && "it has real drives" },
  () => {
    const at = folderOf({
      "windows.cjs": WINDOWS,
      "D:/a.sprite": '(supertux-sprite (action (name "a") (images "a.png")))',
      "D:/a.png": png("R"),
      "D:/current/notes.md": "",
    });
    for (const given of ["D:\\", "D:/", "D:\\a.sprite"]) {
      const { stdout } = run(at(), ["inspect", given], {}, ["--require", at("windows.cjs")]);
      const { path, diagnostics } = JSON.parse(stdout);
      assert.deepEqual([path, diagnostics], ["D:/a.sprite", []]);
    }
  },
);
