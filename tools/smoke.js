// `npm run smoke -- BROWSER…`: builds, then runs the main flows in each browser named.

import { build } from "./build/index.js";
import { run } from "./build/run.js";

await build();
run(process.execPath, ["--test-reporter=spec", "tests/smoke/flows.js", ...process.argv.slice(2)]);
