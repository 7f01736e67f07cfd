// `npm run build`. With --quick it skips the slow optimisations, and the element unless --element
// is given too.

import { existsSync } from "node:fs";
import { build } from "./build/index.js";

const quick = process.argv.includes("--quick");
// npm also runs this as `prepare`, for an install from git, and for every `npx spritescope`.
const isNpx = process.env.npm_lifecycle_event === "prepare" && process.env.npm_command === "exec";
if (!isNpx || !existsSync(new URL("../dist/cli.js", import.meta.url))) {
  await build({ quick, element: !quick || process.argv.includes("--element") });
}
