// Builds everything.

import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

/** A quick build skips the slow optimisations, the types, and the element unless asked for it. */
export async function build({ quick = false, element = !quick } = {}) {
  setUp();
  console.error("Compiling the core. The first time takes a few minutes.");
  await buildWasm("full", { quick });
  if (element) for (const name of ["atlas", "formats"]) await buildWasm(name, { quick: false });
  // Imported late, since set-up may only just have installed the packages that it uses.
  const { buildBundles } = await import("./bundles.js");
  await buildBundles({ quick, element });
}
