// A project outside the checkout that has installed the package.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/build/run.js";
import { folderOf, samples } from "./files.js";
import { serve } from "./server.js";

/** The environment for a program that runs outside the checkout. */
export function environment(added) {
  // What npm tells its children would have them act on the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package_|lifecycle_|command)/.test(name),
  );
  return { ...Object.fromEntries(inherited), ...added };
}

/** Runs a program, and gives its output if it succeeds. */
export function sh(cwd, program, args, env) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: environment(env),
    encoding: "utf8",
    shell: program === "npm" && process.platform === "win32",
  });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Packs what has been built, and gives the tarball's path. */
export function pack() {
  // From a copy, since older npm runs `prepare` despite --ignore-scripts.
  const copy = folderOf({});
  for (const path of [
    "package.json",
    "README.md",
    "CHANGELOG.md",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "dist",
    "www/dist",
  ]) {
    cpSync(join(root, path), copy(path), { recursive: true });
  }
  sh(copy(), "npm", ["pkg", "delete", "scripts.prepare"]);
  return copy(sh(copy(), "npm", ["pack", "--silent"]).trim());
}

/** Makes a project of `files` and installs `spec` in it. Gives a function to its full paths. */
export function install(spec, files, env) {
  const at = folderOf({ "package.json": '{ "private": true, "type": "module" }', ...files });
  sh(at(), "npm", ["install", "--no-audit", "--no-fund", spec], env);
  return at;
}

/** Takes a sample through the installed command line, and plays it from its gallery. */
export async function assertWorks(t, at, browser) {
  const run = (...args) => sh(at(), "npm", ["exec", "--no", "--", "spritescope", ...args]);
  cpSync(join(samples, "sparrow"), at("art"), { recursive: true });
  run("character", "art/boombox.json", "--engine", "psych", "-o", "mod");
  assert.match(run("check", "mod"), /Checked 2 sprites: no problems/);
  cpSync(at("mod"), at("copy"), { recursive: true });
  assert.match(run("diff", "mod", "copy"), /^No changes/);
  run("site", "mod", "-o", "gallery");

  const server = await serve({ "/": at("gallery") });
  const page = await browser.newPage();
  t.after(() => page.close().then(() => server.close()));
  await page.goto(`${server.origin}/#characters/boombox`);
  await page.waitForFunction(() => document.querySelector("sprite-scope")?.loaded);
}
