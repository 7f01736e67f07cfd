// Has V8 optimise only the WebAssembly that runs for long. It must be imported before the core
// is compiled.
//
// Node 20 hands a function to its optimising compiler after about a millisecond. In a command
// that lasts a third of a second, that compiling costs as much again as the work.

import { setFlagsFromString } from "node:v8";

setFlagsFromString("--wasm-tiering-budget=200000000");
