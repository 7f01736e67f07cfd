// Runs other programs from the project's root.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const targetDir = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** Runs a program with its output shown, and says whether it succeeded. */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** Runs a program with its output shown, and stops everything if it fails. */
export function run(program, args, options = {}) {
  if (!attempt(program, args, options)) stop(`This failed: ${[program, ...args].join(" ")}`);
}

/** Runs a program with its output shown, beside other work. Rejects if it fails. */
export async function runAsync(program, args) {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error(`This failed: ${[program, ...args].join(" ")}`);
}

/** A program's output, or undefined if it is absent or fails. */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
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
