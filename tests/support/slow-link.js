// A first visit to the page over a slow connection, from a host that compresses.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../tools/build/run.js";
import { serve, TYPES } from "./server.js";

/** 1.6 Mbit/s and 150 ms, as Chromium's emulation takes it. */
export const SLOW_LINK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/**
 * Serves the built page gzipped. `sent` lists each answer as [path, bytes], and a request waits for
 * what `delay(path)` gives.
 */
export async function serveCompressed(delay = () => {}) {
  const site = join(root, "www/dist");
  const bodies = new Map(
    readdirSync(site, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== "spritescope.html")
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(site, file).replaceAll(sep, "/"), gzipSync(readFileSync(file))]),
  );
  const sent = [];
  const server = await serve({}, async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.slice(1) || "index.html";
    const body = bodies.get(path);
    if (!body) return false;
    await delay(path);
    sent.push([path, body.length]);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    return response
      .writeHead(200, {
        "content-type": type,
        "content-encoding": "gzip",
        "content-length": body.length,
      })
      .end(body);
  });
  return { ...server, sent };
}

/** Opens the page with an empty cache. Gives the page, and a count of the bytes received so far. */
export async function firstVisit(browser, url, link, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const session = await page.context().newCDPSession(page);
  const setLink = (conditions) =>
    session.send("Network.emulateNetworkConditions", {
      offline: false,
      ...(conditions ?? { latency: 0, downloadThroughput: -1, uploadThroughput: -1 }),
    });
  const received = new Map();
  session.on("Network.dataReceived", ({ requestId, encodedDataLength }) =>
    received.set(requestId, (received.get(requestId) ?? 0) + encodedDataLength),
  );
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) =>
    received.set(requestId, encodedDataLength),
  );
  await session.send("Network.enable");
  await setLink(link);
  await page.goto(url, { waitUntil: "commit" });
  return { page, setLink, bytes: () => [...received.values()].reduce((sum, it) => sum + it, 0) };
}

/** Waits until a canvas has been drawn on, and gives the milliseconds since the visit began. */
export async function firstDrawn(page, selector) {
  const isDrawn = (selector) => {
    const canvas = document.querySelector(selector);
    if (!canvas?.width) return false;
    const small = new OffscreenCanvas(64, 64).getContext("2d");
    small.drawImage(canvas, 0, 0, 64, 64);
    return small.getImageData(0, 0, 64, 64).data.some(Boolean) && performance.now();
  };
  return (
    await page.waitForFunction(isDrawn, selector, { timeout: 60_000, polling: 25 })
  ).jsonValue();
}
