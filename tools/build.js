// `npm run build`. With --quick it skips the slow optimisations.

import { build } from "./build/index.js";

await build({ quick: process.argv.includes("--quick") });
