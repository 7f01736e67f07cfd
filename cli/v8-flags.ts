// Tunes V8 for a command that lasts a fraction of a second. It must be imported before the core
// is compiled.

import { setFlagsFromString } from "node:v8";

// Node 20 hands a function to its optimising compiler after about a millisecond. In a short
// command, that compiling costs as much again as the work.
setFlagsFromString("--wasm-tiering-budget=200000000");
// A command calls little of the core, and validating all of it takes 20 ms.
setFlagsFromString("--wasm-lazy-validation");
