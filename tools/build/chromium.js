// Finds or installs the Chromium that tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, output, runScript } from "./run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser named by SPRITESCOPE_CHROMIUM, else one on the PATH, else Playwright's. */
export async function findChromium() {
  if (process.env.SPRITESCOPE_CHROMIUM) return process.env.SPRITESCOPE_CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const { chromium } = await import("playwright-core");
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export async function installChromium() {
  if (await findChromium()) return;
  if (process.getuid?.() === 0 && output("apt-get", ["--version"])) {
    attempt("apt-get", ["update"]);
    attempt("apt-get", ["install", "-y", "chromium"]);
    if (await findChromium()) return;
  }
  runScript("playwright-core/cli.js", ["install", "chromium"]);
}

export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: await findChromium(),
    args: ["--disable-quic", ...args],
  });
}
