// Runs the built command line.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { root } from "../../tools/build/run.js";

export const CLI = join(root, "dist/cli.js");

/** Runs a command to its end in a folder. */
export function run(cwd, args, env = {}, nodeFlags = []) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, CLI, ...args], {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  return { status, stdout, stderr };
}

/** What `inspect` prints, a sprite to an item. */
export function inspect(cwd, ...args) {
  const lines = run(cwd, ["inspect", ...args]).stdout.split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** What `check --format json` prints. */
export function findings(cwd, ...args) {
  return JSON.parse(run(cwd, ["check", "--format", "json", ...args]).stdout);
}

export const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

/** Runs `serve` until the test ends. */
export async function startServing(test, cwd, ...args) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(process.execPath, [CLI, "serve", ...port, ...args], { cwd });
  const exited = once(child, "exit");
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  const stop = () => (child.kill(), exited);
  test.after(stop);
  const failed = exited.then(() => Promise.reject(new Error(`serve stopped: ${stderr}`)));
  const [first] = await Promise.race([once(child.stdout, "data"), failed]);
  return { url: new URL(/http:\S+/.exec(first)[0]), stop, stderr: () => stderr };
}
