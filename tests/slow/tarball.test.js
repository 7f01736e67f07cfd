// The packed tarball, installed outside the checkout and used as its users would.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { publint } from "publint";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium } from "../../tools/build/chromium.js";
import { root } from "../../tools/build/run.js";
import { zip } from "../support/files.js";
import { eventually, letters } from "../support/page.js";
import { serve } from "../support/server.js";
import { atlas, creature } from "../support/sprites.js";
import { assertWorks, install, pack, sh } from "../support/consumer.js";

/** Between them these take both of the element's builds, its zip reader, and the API. */
const BODY = `<!doctype html><link rel="icon" href="data:,">
  <sprite-scope src="/atlas.xml"></sprite-scope><canvas id="own" width="3" height="2"></canvas>`;
const MAIN = `import "spritescope/element";
  import { load } from "spritescope";
  load("/mod.zip").then((sprite) => sprite.play(document.querySelector("#own"), { speed: 0 }));`;
const REACT = `import { StrictMode, useState } from "react";
  import { createRoot } from "react-dom/client";
  import "spritescope/element";
  function Sprite() {
    const [names, setNames] = useState([]);
    const [animation, setAnimation] = useState("left");
    return <>
      <sprite-scope src="/mod.zip" animation={animation} autoplay={false} loop speed={2}
        onload={(event) => setNames(event.target.animations)} />
      {names.map((name) => <button key={name} onClick={() => setAnimation(name)}>{name}</button>)}
    </>;
  }
  createRoot(document.querySelector("#app")).render(<StrictMode><Sprite /></StrictMode>);`;
const TYPED = `import { load, SpriteError, type Inspection } from "spritescope";
  import "spritescope/element";
  const sprite = await load("a.xml", { side: "player" });
  export const data: Inspection = await sprite.inspect({ facing: 6 });
  export const box: [number, number] | undefined = data.animations[0]?.frames[0]?.box;
  export const files: File[] = (await sprite.export({ format: "gif" })).files;
  export const isCors = (error: unknown) => error instanceof SpriteError && error.code === "cors";
  export const names: string[] = document.createElement("sprite-scope").animations;
  // @ts-expect-error There is no such fit.
  await sprite.play(document.createElement("canvas"), { fit: "stretch" });`;

let browser, tarball, at;
before(async () => {
  const art = { ...atlas, "mod.zip": await zip(creature) };
  const script = (src) => `<script type="module" src="${src}"></script>`;
  tarball = pack();
  at = install(tarball, {
    ...Object.fromEntries(Object.entries(art).map(([path, it]) => [`public/${path}`, it])),
    "public/plain.html": BODY + script("/spritescope/dist/element.js"),
    "public/webpack.html": `${BODY}<script src="/webpack/main.js"></script>`,
    "index.html": BODY + script("/main.js"),
    "main.js": MAIN,
    "react.html": `<!doctype html><div id="app"></div>${script("/react.jsx")}`,
    "react.jsx": REACT,
    "typed.ts": TYPED,
  });
  for (const name of ["react", "react-dom", "scheduler"]) {
    cpSync(join(root, "node_modules", name), at(`node_modules/${name}`), { recursive: true });
  }
  browser = await launchChromium();
});
after(() => browser?.close());

async function visit(t, mounts, path) {
  const server = mounts && (await serve(mounts));
  const page = await browser.newPage();
  t.after(() => page.close().then(() => server?.close()));
  await page.goto((server?.origin ?? "") + path);
  return page;
}

/** Checks an atlas in the element, then a zip, and then the API's canvas. */
async function plays(page, { api = true } = {}) {
  const shows = (selector, art) => eventually(() => letters(page.locator(selector)), art);
  await shows("sprite-scope canvas", "RGB/YCM");
  await page.locator("sprite-scope").evaluate((it) => {
    Object.assign(it, { src: "/mod.zip", animation: "right" });
  });
  await shows("sprite-scope canvas", "BGR/MCY");
  if (api) await shows("#own", "RGB/YCM");
}

const viteOptions = () => ({ root: at(), configFile: false, logLevel: "error" });

test("a plain script tag", async (t) => {
  const mounts = { "/spritescope/": at("node_modules/spritescope"), "/": at("public") };
  await plays(await visit(t, mounts, "/plain.html"), { api: false });
});

test("Vite's dev server", async (t) => {
  const server = await vite.createServer({ ...viteOptions(), server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await server.listen();
  await plays(await visit(t, undefined, server.resolvedUrls.local[0]));
});

test("Vite's build, with a React component", async (t) => {
  const input = [at("index.html"), at("react.html")];
  await vite.build({ ...viteOptions(), build: { rolldownOptions: { input } } });
  await plays(await visit(t, { "/": at("dist") }, "/"));
  const page = await visit(t, { "/": at("dist") }, "/react.html");
  await page.getByRole("button", { name: "dead" }).click();
  await eventually(() => letters(page.locator("canvas")), "YCM/RGB");
  const state = await page.locator("sprite-scope").evaluate((it) => [it.paused, it.loop, it.speed]);
  assert.deepEqual(state, [true, true, 2]);
});

test("webpack", async (t) => {
  const stats = await promisify(webpack)({
    mode: "production",
    context: at(),
    entry: "./main.js",
    output: { path: at("webpack") },
    performance: false,
  });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString("errors-warnings"));
  await plays(await visit(t, { "/webpack/": at("webpack"), "/": at("public") }, "/webpack.html"));
});

test("a server can import every export, and load a sprite", () => {
  const script = `import "spritescope/element";
    import "spritescope/dist/element.js";
    import "./node_modules/spritescope/dist/index.js";
    import { load } from "spritescope";
    console.log((await load("public/atlas.xml")).format);`;
  assert.equal(sh(at(), process.execPath, ["--input-type=module", "-e", script]), "sparrow\n");
  const old = 'require("spritescope/element"); console.log(typeof require("spritescope").load)';
  assert.equal(sh(at(), process.execPath, ["--input-type=commonjs", "-e", old]), "function\n");
});

test("the command line", () => {
  const line = sh(at(), "npm", ["exec", "--no", "--", "spritescope", "inspect", "public/mod.zip"]);
  const names = JSON.parse(line).animations.map(({ name }) => name);
  assert.deepEqual(names, ["left", "right", "dead", "pop"]);
});

test("character, check, diff and site, whose gallery plays", (t) => assertWorks(t, at, browser));

test("its types check under strict settings", () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  sh(at(), process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags, "typed.ts"]);
});

test("publint and attw find nothing", async () => {
  const bytes = new Uint8Array(readFileSync(tarball));
  assert.deepEqual((await publint({ pack: { tarball: bytes.buffer } })).messages, []);
  const attw = join(root, "node_modules/@arethetypeswrong/cli/dist/index.js");
  sh(root, process.execPath, [attw, tarball]);
});

test("it carries the licences of what it bundles", () => {
  for (const folder of ["dist", "www/dist"]) {
    const text = readFileSync(
      at(`node_modules/spritescope/${folder}/THIRD-PARTY-NOTICES.txt`),
      "utf8",
    );
    assert.match(
      text,
      /^lua-vm [^=]*lua-rs-port contributors[^=]*PUC-Rio[^=]*Permission is hereby/m,
    );
    for (const words of ["SIL OPEN FONT LICENSE", "@zip.js/zip.js ", "preact ", "quick-xml "]) {
      assert.ok(text.includes(words), words);
    }
  }
});
