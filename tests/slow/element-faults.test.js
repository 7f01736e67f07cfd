// What the element says when something is wrong, and what an untrusted sprite cannot do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { canvas, element, events, fired, message, useElement } from "../support/element.js";
import { folderOf, png } from "../support/files.js";
import { eventually, letters } from "../support/page.js";
import { serve } from "../support/server.js";
import { atlas, ATLAS_XML, ship } from "../support/sprites.js";

const open = useElement();
const tag = (src, more = "") => `<sprite-scope src="${src}" ${more}></sprite-scope>`;

/** A second origin that serves `files`, and notes what it is asked for. */
async function elsewhere(t, files, allows = () => false) {
  const requests = [];
  const server = await serve({ "/": folderOf(files)() }, (request, response) => {
    requests.push(request.url);
    if (allows(request.url)) response.setHeader("access-control-allow-origin", "*");
  });
  t.after(() => server.close());
  return { ...server, requests };
}

/** Checks that the event, the property and the message in place agree. */
async function fails(page, code, words) {
  const event = await fired(page, "error");
  assert.equal(event.code, code, event.message);
  assert.match(event.message, words);
  assert.equal(await message(page).textContent(), event.message);
  assert.ok(await message(page).isVisible());
  assert.equal(await element(page).evaluate((it) => it.error.code), code);
}

const FAULTS = [
  ["a 404", "gone.xml", {}, "not-found", /gone\.xml was not found \(404\)/],
  ["a missing image", "atlas.xml", { "atlas.xml": ATLAS_XML }, "missing-image", /image atlas\.png/],
  ["no sprite", "a.txt", { "a.txt": "Dear diary" }, "broken", /a\.txt: this is not a sprite/],
  [
    "no frames",
    "atlas.xml",
    { ...atlas, "atlas.xml": "<TextureAtlas><Sub" },
    "broken",
    /atlas\.xml/,
  ],
  [
    "no image",
    "atlas.xml",
    { ...atlas, "atlas.png": "text" },
    "broken",
    /cannot be read as an image/,
  ],
  [
    "half an image",
    "atlas.xml",
    { ...atlas, "atlas.png": atlas["atlas.png"].subarray(0, 33) },
    "broken",
    /atlas\.png cannot be read/,
  ],
  ["a damaged zip", "a.zip", { "a.zip": "PK" }, "broken", /a\.zip was not opened/],
  ["a bad address", "http://", {}, "not-found", /is not an address/],
];
for (const [name, src, files, code, words] of FAULTS) {
  test(`${name} is told in place and in the event`, async (t) => {
    const page = await open(t, tag(src), files);
    await fails(page, code, words);
    assert.deepEqual(await events(page), ["error"]);
  });
}

test("a server's error, and a web page sent for a missing file", async (t) => {
  const intercept = ({ url }, response) =>
    (url === "/down.xml" && response.writeHead(503).end()) ||
    (url === "/spa.xml" &&
      response.writeHead(200, { "content-type": "text/html" }).end("<!DOCTYPE html>"));
  await fails(await open(t, tag("down.xml"), {}, { intercept }), "http", /503/);
  await fails(await open(t, tag("spa.xml"), {}, { intercept }), "not-found", /sent a web page/);
});

test("a CORS refusal is told apart from a connection that is dropped", async (t) => {
  const closed = await elsewhere(t, atlas);
  await fails(await open(t, tag(`${closed.origin}/atlas.xml`)), "cors", /atlas\.xml.*Allow-Origin/);
  const half = await elsewhere(t, atlas, (url) => url.endsWith(".xml"));
  await fails(await open(t, tag(`${half.origin}/atlas.xml`)), "cors", /atlas\.png/);
  const rude = await serve({}, (request) => request.socket.destroy());
  t.after(() => rude.close());
  await fails(await open(t, tag(`${rude.origin}/atlas.xml`)), "network", /could not be fetched/);
  const open_ = await elsewhere(t, atlas, () => true);
  await fired(await open(t, tag(`${open_.origin}/atlas.xml`)), "load");
});

test("a CSP without wasm-unsafe-eval is named", async (t) => {
  const page = await open(t, tag("atlas.xml"), atlas, { csp: "default-src 'self'" });
  await fails(page, "csp", /wasm-unsafe-eval/);
});

test("it needs no other permission, and no WebAssembly MIME type", async (t) => {
  const csp =
    "default-src 'none'; img-src data:; connect-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
    "require-trusted-types-for 'script'";
  const intercept = ({ url }, response) =>
    url.endsWith(".wasm") &&
    response
      .writeHead(200, { "content-type": "text/plain" })
      .end(readFileSync(new URL(`../..${url}`, import.meta.url)));
  const body = tag("atlas.xml", 'controls background="red"') + tag("ship-spr.txt");
  const page = await open(t, body, { ...atlas, ...ship }, { csp, intercept });
  await fired(page, "load", 2);
  assert.deepEqual(await page.evaluate(() => window.seen.violations), []);
  assert.equal((await page.getByRole("group").boundingBox()).height, 40);
});

test("a missing wasm file is named, and setting src again tries again", async (t) => {
  let absent = true;
  const intercept = ({ url }, response) =>
    absent && url.endsWith(".wasm") && response.writeHead(404).end();
  const page = await open(t, tag("atlas.xml"), atlas, { intercept });
  await fails(page, "install", /element\.wasm did not load/);
  absent = false;
  await element(page).evaluate((it) => void (it.src = "atlas.xml"));
  await fired(page, "load");
  assert.equal(await message(page).count(), 0);
});

test("an unknown animation lists the real ones, and is put right by choosing one", async (t) => {
  const page = await open(t, tag("atlas.xml", 'animation="run"'), atlas);
  await fails(page, "animation", /no animation "run"\. It has "idle", "idle miss"/);
  await element(page).evaluate((it) => void (it.animation = "idle"));
  await fired(page, "load");
  assert.equal(await letters(canvas(page)), "RGB/YCM");
});

test("a file that is cut short plays what it can, and says so", async (t) => {
  const page = await open(t, tag("atlas.xml"), { ...atlas, "atlas.xml": ATLAS_XML.slice(0, 130) });
  await fails(page, "broken", /atlas\.xml/);
  assert.deepEqual(await events(page), ["load", "error"]);
  assert.equal(await letters(canvas(page)), "RGB/YCM");
});

test("a sprite that claims a vast size does not stretch the page", async (t) => {
  const vast = 'frameX="0" frameY="0" frameWidth="2" frameHeight="2000000000"';
  const files = { ...atlas, "atlas.xml": ATLAS_XML.replace("/>", ` ${vast}/>`) };
  const page = await open(t, tag("atlas.xml") + tag("atlas.xml", 'width="200"'), files);
  await fired(page, "load", 2);
  for (const index of [0, 1]) assert.equal((await element(page, index).boundingBox()).height, 4096);
});

test("names stay text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const files = { ...atlas, "atlas.xml": ATLAS_XML.replace("wink", name.replace("<", "&lt;")) };
  const page = await open(t, tag("atlas.xml", 'controls animation="none"'), files);
  await fails(page, "animation", /<img src=x/);
  assert.equal((await page.getByRole("option").allTextContents())[2], name);
  assert.equal(await page.locator("img").count(), 0);
});

test("no path in a sprite reaches another origin, even by a redirect", async (t) => {
  const other = await elsewhere(t, { "a.png": png("R") }, () => true);
  const host = other.origin.slice("http://".length);
  const paths = [
    `http://${host}`,
    `//${host}`,
    `\\\\\\\\${host}`,
    `/../..//${host}`,
    `\t//${host}`,
    `@${host}`,
    "leave",
  ];
  const images = paths.map((path) => `"${path}/a.png"`).join(" ");
  const files = {
    "s.sprite": `(supertux-sprite (action (name "a") (images "odd #1?%41.png" ${images})))`,
    "odd #1?%41.png": png("G"),
  };
  const intercept = ({ url }, response) => {
    response.setHeader("access-control-allow-origin", "*");
    return (
      url === "/leave/a.png" && response.writeHead(302, { location: `${other.origin}/a.png` }).end()
    );
  };
  const page = await open(t, tag("s.sprite"), files, { intercept });
  await fired(page, "error");
  assert.equal(await letters(canvas(page)), "G");
  assert.ok(page.requests.includes("/leave/a.png"));
  // The same sprite, from an origin that is not the page's.
  await fired(await open(t, tag(`${page.origin}/s.sprite`)), "error");
  assert.deepEqual(other.requests, []);
});

test("images are relative to where a redirect led", async (t) => {
  const intercept = ({ url }, response) =>
    url === "/latest/atlas.xml" && response.writeHead(302, { location: "/atlas.xml" }).end();
  const page = await open(t, tag("latest/atlas.xml"), atlas, { intercept });
  await eventually(() => letters(canvas(page)), "RGB/YCM");
});

test("elements that share a sheet ask for it again after a failure of any kind", async (t) => {
  const breakOff = (response) => {
    response.writeHead(200, { "content-length": 5000 });
    return response.write("half", () => response.destroy()) || true;
  };
  for (const [path, fail, code] of [
    ["/atlas.png", (response) => response.writeHead(503).end(), "http"],
    ["/atlas.png", breakOff, "network"],
    ["/atlas.xml", breakOff, "network"],
  ]) {
    let isDown = true;
    const intercept = ({ url }, response) => isDown && url === path && fail(response);
    const page = await open(t, tag("atlas.xml").repeat(2), atlas, { intercept });
    assert.equal((await fired(page, "error", 2)).code, code, path);
    isDown = false;
    await element(page).evaluate((it) => it.setAttribute("src", it.src));
    await fired(page, "load");
    assert.equal(await letters(canvas(page)), "RGB/YCM");
  }
});
