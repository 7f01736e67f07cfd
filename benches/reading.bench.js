// From an atlas's text to a playable sprite, beside DOMParser and a read of every attribute.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpus, samples } from "../tests/support/files.js";
import { serve } from "../tests/support/server.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { median, table } from "./figures.js";

const atlas = corpus
  ? join(corpus, "sparrow/psych/images/characters/BOYFRIEND")
  : join(samples, "sparrow/boombox");
const browser = await launchChromium();
const server = await serve(
  { "/wasm/": join(root, "www/wasm") },
  (request, response) =>
    request.url === "/" && response.writeHead(200, { "content-type": "text/html" }).end(),
);
const page = await browser.newPage();
await page.goto(`${server.origin}/`);

const times = await page.evaluate(
  async ([text, header]) => {
    const [ROUNDS, READS] = [31, 20];
    const bytes = new TextEncoder().encode(text);
    const contenders = {
      DOMParser() {
        const tags = new DOMParser()
          .parseFromString(text, "text/xml")
          .querySelectorAll("SubTexture");
        const names = [
          "x",
          "y",
          "width",
          "height",
          "frameX",
          "frameY",
          "frameWidth",
          "frameHeight",
        ];
        return [...tags].map((tag) => [
          tag.getAttribute("name"),
          names.map((it) => +tag.getAttribute(it)),
        ]);
      },
    };
    for (const [name, build] of [
      ["Page, with every check", "page"],
      ["Element", "atlas"],
    ]) {
      const core = await import(`/wasm/${build}/core.js`);
      await core.default({ module_or_path: `/wasm/${build}/core_bg.wasm` });
      const files = new core.FileSet("given", {});
      files.setHeader("a.png", new Uint8Array(header));
      contenders[name] = () => {
        files.setText("a.xml", new TextEncoder().encode(text), bytes);
        files.read("a.xml", {}).free();
      };
    }
    const times = Object.keys(contenders).map((name) => [name, []]);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, list] of times) {
        const start = performance.now();
        for (let count = 0; count < READS; count++) contenders[name]();
        list.push((performance.now() - start) / READS);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    return times;
  },
  [
    new TextDecoder().decode(readFileSync(`${atlas}.xml`)),
    [...readFileSync(`${atlas}.png`).subarray(0, 64)],
  ],
);
await browser.close();
server.close();
table(
  [corpus ? "Reading BOYFRIEND.xml" : "Reading the sample atlas", "ms", "× DOMParser"],
  times.map(([name, list]) => [
    name,
    median(list).toFixed(2),
    (median(list) / median(times[0][1])).toFixed(2),
  ]),
);
