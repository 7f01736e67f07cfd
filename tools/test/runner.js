// Finds test files, and runs them in Node's test runner.

import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { parseArgs } from "node:util";
import { attempt, root, stop } from "../build/run.js";

/** The test files in folders of tests/. */
export function testFiles(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(join(root, "tests", folder), { recursive: true })
      .filter((path) => path.endsWith(".test.js"))
      .map((path) => `tests/${folder}/${path.replaceAll(sep, "/")}`)
      .sort(),
  );
}

export const mentions = (file, text) => readFileSync(join(root, file), "utf8").includes(text);

/** Reads `[WORD…] [--name PATTERN] [--no-build]`. A word selects the paths that hold it. */
export function readFilter(args) {
  const options = { name: { type: "string" }, "no-build": { type: "boolean" } };
  try {
    const { values, positionals: words } = parseArgs({ args, options, allowPositionals: true });
    const selects = (path) =>
      words.length === 0 || words.some((word) => path.includes(word.replaceAll("\\", "/")));
    return { selects, name: values.name, builds: !values["no-build"] };
  } catch (error) {
    return stop(`${error.message}\nThe arguments are: [WORD…] [--name PATTERN] [--no-build]`);
  }
}

/** Runs test files side by side, and says whether they passed. */
export function runTests(files, { name, flags = [], env } = {}) {
  if (files.length === 0) return true;
  const args = [
    "--test",
    `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
    "--test-reporter=spec",
    ...(name ? [`--test-name-pattern=${name}`] : []),
    ...flags,
  ];
  return attempt(process.execPath, [...args, ...files], { env: { ...process.env, ...env } });
}
