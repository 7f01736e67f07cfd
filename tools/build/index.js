// Builds everything.

import { setUp } from "./setup.js";
import { BUILDS, buildWasm } from "./wasm.js";

/** A quick build skips the slow optimisations, the types, and the element unless asked for it. */
export async function build({ quick = false, element = !quick } = {}) {
  setUp();
  console.error("Compiling the core. The first time takes a few minutes.");
  const quickOnes = element ? ["full", "atlas", "formats"] : ["full"];
  await buildWasm(quick ? quickOnes : Object.keys(BUILDS), { quick });
  // Imported late, since set-up may only just have installed the packages that it uses.
  const { buildBundles } = await import("./bundles.js");
  await buildBundles({ quick, element });
}
