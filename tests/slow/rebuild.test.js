// A change to anything that the WebAssembly is made from reaches the build, and `npm run dev`.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { launchChromium } from "../../tools/build/chromium.js";
import { crateOf, startServer, tinyProject } from "../support/checkout.js";
import { sh } from "../support/consumer.js";

/** These crates must not be compiled over the real one. */
const env = { CARGO_TARGET_DIR: "target" };

test("the element is built again when Cargo's settings change, and not otherwise", async () => {
  const at = tinyProject({
    "src/lib.rs": crateOf('cfg!(target_feature = "simd128") as u32'),
    ".cargo/config.toml": "",
  });
  const build = async () => {
    const script = 'await (await import("./tools/build/wasm.js")).buildWasm(["atlas"])';
    sh(at(), process.execPath, ["--input-type=module", "-e", script], env);
    const bytes = readFileSync(at("www/wasm/atlas/core_bg.wasm"));
    const stamp = at("target/wasm32-unknown-unknown/element-atlas/spritescope.wasm.digest");
    const { instance } = await WebAssembly.instantiate(bytes);
    return { hasSimd: instance.exports.value(), builtAt: statSync(stamp).mtimeMs };
  };
  const first = await build();
  assert.equal(first.hasSimd, 0);
  assert.deepEqual(await build(), first);
  writeFileSync(
    at(".cargo/config.toml"),
    '[target.wasm32-unknown-unknown]\nrustflags = ["-C", "target-feature=+simd128"]',
  );
  assert.equal((await build()).hasSimd, 1);
});

test("npm run dev follows TypeScript, CSS and Rust, and shows the compiler's errors", async (t) => {
  const main = (label) => `import "./style.css";
    import url from "./wasm/full/core_bg.wasm?url";
    const { instance } = await WebAssembly.instantiateStreaming(fetch(url));
    document.querySelector("p")!.textContent = "${label} " + instance.exports.value();`;
  const at = tinyProject({
    "src/lib.rs": crateOf("1"),
    "www/index.html": '<!doctype html><p></p><script type="module" src="main.ts"></script>',
    "www/main.ts": main("first"),
    "www/style.css": "p { display: block }",
  });
  const address = await startServer(t, at(), "tools/dev.js", env);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(address);
  await page.getByText("first 1").waitFor();

  writeFileSync(at("www/main.ts"), main("second"));
  await page.getByText("second 1").waitFor();
  writeFileSync(at("src/lib.rs"), crateOf("misspelt"));
  await page.locator("vite-error-overlay").getByText("cannot find value `misspelt`").waitFor();
  writeFileSync(at("src/lib.rs"), crateOf("2"));
  await page.getByText("second 2").waitFor();
  assert.equal(await page.locator("vite-error-overlay").count(), 0);
  writeFileSync(at("www/style.css"), "p { display: none }");
  await page.getByText("second 2").waitFor({ state: "hidden" });
});
