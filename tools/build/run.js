// Runs other programs from the project's root.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program with its output shown, and says whether it succeeded. */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** Runs a program with its output shown, and stops everything if it fails. */
export function run(program, args, options = {}) {
  if (!attempt(program, args, options)) stop(`This failed: ${[program, ...args].join(" ")}`);
}

/** A program's output, or undefined if it is absent or fails. */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** Runs a script of an installed package. Going through Node works on Windows too. */
export function runScript(path, args = []) {
  run(process.execPath, [`node_modules/${path}`, ...args]);
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
