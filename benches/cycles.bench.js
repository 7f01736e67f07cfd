// Opens, plays and closes the samples a thousand times, and watches what is left behind.

import { join } from "node:path";
import { serve } from "../tests/support/server.js";
import { launchChromium } from "../tools/build/chromium.js";
import { root } from "../tools/build/run.js";
import { table } from "./figures.js";
import { installProbe, readProbe } from "./scale/probe.js";

const CHECKS = [200, 600, 1000];

/** Drops a sample's files, waits for it to be drawn, and closes it. */
async function pageCycles([from, to]) {
  const fetched = async (path) =>
    new File([await (await fetch(`samples/${path}`)).blob()], path.split("/")[1]);
  const sets = [
    ["sparrow/boombox.xml", "sparrow/boombox.png"],
    ["supertux/sprout.sprite", "supertux/idle-0.png"],
  ];
  const samples = await Promise.all(sets.map((paths) => Promise.all(paths.map(fetched))));
  const until = async (test) => {
    while (!test()) await new Promise(requestAnimationFrame);
  };
  const closer = () =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === "Close all");
  for (let cycle = from; cycle < to; cycle++) {
    const [dataTransfer, { draws }] = [new DataTransfer(), window.probe];
    for (const file of samples[cycle % samples.length]) dataTransfer.items.add(file);
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    await until(() => window.probe.draws > draws && closer());
    closer().click();
    await until(() => !closer());
  }
}

async function elementCycles([from, to]) {
  const samples = [
    "sparrow/boombox.xml",
    "supertux/sprout.sprite",
    "weingine/warden.xml",
    "dragonfly/jellyfish-spr.txt",
  ];
  await import("/element.js");
  for (let cycle = from; cycle < to; cycle++) {
    const element = document.createElement("sprite-scope");
    Object.assign(element, { src: `samples/${samples[cycle % samples.length]}`, autoplay: true });
    document.body.append(element);
    await new Promise((resolve, reject) =>
      Object.assign(element, { onload: resolve, onerror: reject }),
    );
    await new Promise(requestAnimationFrame);
    element.remove();
  }
}

const browser = await launchChromium();
const blank = (request, response) =>
  request.url === "/blank" && response.writeHead(200, { "content-type": "text/html" }).end();
const server = await serve({ "/": join(root, "www/dist") }, blank);
const rows = [];
for (const [name, path, cycles] of [
  ["Page", "/", pageCycles],
  ["Element", "/blank", elementCycles],
]) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(installProbe);
  await page.goto(server.origin + path, { waitUntil: "networkidle" });
  for (const [index, count] of CHECKS.entries()) {
    await page.evaluate(cycles, [CHECKS[index - 1] ?? 0, count]);
    // Closed sprites are let go of after a moment.
    await page.waitForTimeout(4000);
    const { wasmBytes, bitmaps } = await readProbe(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    rows.push([
      name,
      count,
      ...[wasmBytes, usedSize].map((bytes) => (bytes / 2 ** 20).toFixed(2)),
      bitmaps,
    ]);
  }
  await page.close();
}
await browser.close();
server.close();
table(["Open, play, close", "Cycles", "Wasm, MiB", "JS heap, MiB", "Live bitmaps"], rows);
