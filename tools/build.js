// `npm run build`. With --quick it skips the slow optimisations, and the element unless --element
// is given too. With --core it stops after the page's WebAssembly and its types.

import { existsSync } from "node:fs";
import { build } from "./build/index.js";
import { setUp } from "./build/setup.js";
import { buildWasm } from "./build/wasm.js";

const has = (flag) => process.argv.includes(flag);
const quick = has("--quick");
// npm also runs this as `prepare`, for an install from git, and for every `npx spritescope`.
const isNpx = process.env.npm_lifecycle_event === "prepare" && process.env.npm_command === "exec";
if (has("--core")) {
  setUp();
  await buildWasm(["full"], { quick });
} else if (!isNpx || !existsSync(new URL("../dist/cli.js", import.meta.url))) {
  await build({ quick, element: !quick || has("--element") });
}
