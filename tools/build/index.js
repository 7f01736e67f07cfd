// Builds everything.

import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

export async function build({ quick = false } = {}) {
  setUp();
  console.error("Compiling the core. The first time takes a few minutes.");
  buildWasm("full", { quick });
  // Imported late, since set-up may only just have installed the packages that it uses.
  const { buildCli, buildPage } = await import("./bundles.js");
  await buildCli();
  await buildPage();
}
