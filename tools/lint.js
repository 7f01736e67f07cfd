// `npm run lint`: sets up, and runs every linter.

import { setUp } from "./build/setup.js";
import { buildWasm } from "./build/wasm.js";
import { lint } from "./test/linters.js";

setUp();
await lint(() => buildWasm(["full"], { quick: true }));
