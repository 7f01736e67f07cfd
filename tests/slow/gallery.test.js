// A gallery plays with element.js, so these need the build that has it.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { site } from "../../dist/node.js";
import { run } from "../cli/run.js";
import { press } from "../support/editing.js";
import { useElement } from "../support/element.js";
import { contents, folderOf, png, samples } from "../support/files.js";
import { drop, eventually, usePage } from "../support/page.js";
import { psychMod } from "../support/sprites.js";

const [openSite, openPage] = [useElement(), usePage()];

const ODD = `a&b '#1' 100%`;
const atlas = (name) =>
  `<TextureAtlas><SubTexture name="${name}0000" x="0" y="0" width="8" height="8"/></TextureAtlas>`;
const character = (image) =>
  JSON.stringify({
    image,
    scale: 1,
    position: [0, 0],
    animations: [{ anim: "idle", name: "idle" }],
  });
const MOD = {
  "pack.json": JSON.stringify({ name: "<b>My mod</b>" }),
  "characters/hero.json": character("characters/Hero"),
  "characters/lost.json": character("characters/nowhere"),
  "images/characters/hero.xml": atlas("idle"),
  "images/characters/hero.png": png("R", 8),
  [`images/${ODD}.xml`]: atlas("&lt;img src=x&gt;sparkle"),
  [`images/${ODD}.png`]: png("G", 8),
  "images/unused.png": png("B"),
  "songs/a/Inst.ogg": "music",
};
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, it]) => [`${folder}/${path}`, it]));
const spriteFiles = (names) => names.filter((it) => /^sprites[/\\]/.test(it)).length;

async function visit(t, folder, hash = "") {
  const page = await openSite(t, "", {}, { mounts: { "/a/b/": folder } });
  page.requests.length = 0;
  await page.goto(new URL(`/a/b/index.html${hash}`, page.url()).href);
  return page;
}

const plays = (page) =>
  eventually(
    () => page.locator("sprite-scope").evaluate((it) => [it.loaded, it.error]),
    [true, null],
  );
const names = (page) => page.locator("li:visible b").allTextContents();

test("a gallery lists, finds and plays, and fetches a sheet only to play it", async (t) => {
  const at = folderOf(under("mod", MOD));
  const { status, stdout, stderr } = run(at(), ["site", "mod", "-o", "out"]);
  assert.equal(status, 0);
  assert.match(stdout, /index.html shows 1 character and 1 sprite/);
  assert.match(stderr, /characters\/lost.json was left out: /);
  assert.equal(spriteFiles(Object.keys(contents(at("out")))), 5);

  const page = await visit(t, at("out"));
  assert.equal(await page.locator("h1").textContent(), "<b>My mod</b>");
  assert.deepEqual(await names(page), ["hero", ODD]);
  await eventually(
    () => page.locator("li img").evaluateAll((all) => all.map((it) => it.naturalWidth)),
    [240, 240],
  );
  assert.deepEqual(
    page.requests.filter((it) => /sprites|wasm/.test(it)),
    [],
  );
  await page.getByRole("searchbox").fill("SPARKLE");
  assert.deepEqual(await names(page), [ODD]);
  await page.getByRole("link").click();
  await plays(page);
  assert.ok((await page.locator("sprite-scope canvas").boundingBox()).height > 300);
  assert.deepEqual(
    page.requests.filter((it) => /hero\.png/i.test(it)),
    [],
  );

  const linked = await visit(t, at("out"), new URL(page.url()).hash);
  await plays(linked);
  await press(linked, "Previous");
  await eventually(() => linked.locator("#name").textContent(), "hero");
  await plays(linked);
  await linked.keyboard.press("Escape");
  await eventually(() => new URL(linked.url()).hash, "");
});

test("a dancer takes both steps, also after a pose, which repeats", async (t) => {
  const animations = { danceLeft: "rest", danceRight: "left", hey: "oops" };
  const at = folderOf(psychMod("mod", { gf: { animations } }));
  run(at(), ["site", "mod", "-o", "out"]);
  const page = await visit(t, at("out"), "#characters/gf");
  const sprite = page.locator("sprite-scope");
  const reaches = (name) => eventually(() => sprite.evaluate((it) => it.currentAnimation), name);
  await reaches("danceLeft");
  await page.getByRole("combobox", { name: "Animation" }).selectOption("hey");
  await eventually(() => sprite.evaluate((it) => [it.loop, it.paused]), [true, false]);
  await page.getByRole("combobox", { name: "Animation" }).selectOption("danceRight");
  for (const step of ["danceRight", "danceLeft", "danceRight"]) await reaches(step);
});

test("every kind of sample plays from its gallery", async (t) => {
  const at = folderOf({});
  assert.equal(run(at(), ["site", samples, "-o", "out"]).status, 0);
  const page = await visit(t, at("out"), "#stage/rooftop");
  const seen = [];
  for (let left = await page.locator("li").count(); left > 0; left--) {
    await plays(page);
    seen.push(await page.locator("#name").textContent());
    await press(page, "Next");
    await eventually(
      async () => (await page.locator("#name").textContent()) === seen.at(-1),
      false,
    );
  }
  for (const name of ["boombox", "rooftop", "jellyfish-spr", "sprout", "warden"]) {
    assert.ok(seen.includes(name), name);
  }
});

test("a second run brings it up to date, and keeps the user's files", () => {
  const at = folderOf({ ...MOD, "site/index.html": "mine", "site/CNAME": "kept" });
  const write = () => run(at(), ["site", ".", "-o", "site"]).stdout;
  assert.match(write(), /index.html was already there, and is now .*index.html.bak/);
  const [first, stamp] = [contents(at("site")), statSync(at("site/index.html")).mtimeMs];
  assert.doesNotMatch(write(), /bak|Removed/);
  assert.deepEqual([contents(at("site")), statSync(at("site/index.html")).mtimeMs], [first, stamp]);

  rmSync(at(`images/${ODD}.xml`));
  writeFileSync(at("images/characters/hero.png"), png("Y", 8));
  assert.match(write(), /^Removed 3 files .*\n.* shows 1 character\.\n$/);
  assert.deepEqual(readFileSync(at("site/sprites/images/characters/Hero.png")), png("Y", 8));
  assert.ok(!existsSync(at(`site/sprites/images/${ODD}.png`)));
  assert.deepEqual(
    ["index.html.bak", "CNAME"].map((it) => readFileSync(at(`site/${it}`), "utf8")),
    ["mine", "kept"],
  );
  assert.equal(run(at(), ["site", ".", "-o", "."]).status, 2);
});

test("the API and the page's Share give the files that the command writes", async (t) => {
  const at = folderOf(under("mod", MOD));
  run(at(), ["site", "mod", "-o", "out"]);
  const written = Object.entries(contents(at("out")))
    .filter(([name]) => name !== ".spritescope-site.json")
    .map(([name, bytes]) => [name.replaceAll("\\", "/"), bytes]);
  const { files } = await site(at("mod"));
  const made = files.map(async (file) => [file.name, Buffer.from(await file.arrayBuffer())]);
  assert.deepEqual(new Map(await Promise.all(made)), new Map(written));

  const page = await openPage(t);
  await drop(page, at("mod"));
  await press(page, "Share");
  const twice = () => page.getByRole("button", { name: "Download" }).dblclick();
  const [download] = await Promise.all([page.waitForEvent("download"), twice()]);
  const zipped = Object.entries(unzipSync(readFileSync(await download.path())));
  assert.equal(download.suggestedFilename(), "mod-gallery.zip");
  assert.deepEqual(new Map(zipped.map(([name, it]) => [name, Buffer.from(it)])), new Map(written));
});

const onPosix = { skip: process.platform === "win32" && "links to files need privileges" };

test(
  "nothing outside the mod is copied, nor a file that is only named as an image",
  onPosix,
  () => {
    const images = ["ok.png", "../home/a.png", "link.png", ".env", "text.png"];
    const actions = images.map((it, at) => `(action (name "${at}") (images "${it}"))`);
    const at = folderOf({
      "mod/a.sprite": `(supertux-sprite ${actions.join(" ")})`,
      "mod/b.sprite": '(supertux-sprite (action (name "a") (images "../home/a.png")))',
      ...{ "mod/ok.png": png("R"), "mod/.env": "KEY=1", "mod/text.png": "my password" },
      ...{ "home/a.png": png("G"), "home/b.png": png("B") },
    });
    symlinkSync(at("home/b.png"), at("mod/link.png"));
    const { stdout, stderr } = run(at(), ["site", "mod", "-o", "out"]);
    assert.match(stdout, /shows 1 sprite/);
    assert.match(stderr, /home\/a.png leads outside the mod.*--assets/);
    assert.deepEqual(Object.keys(contents(at("out/sprites"))).sort(), ["a.sprite", "ok.png"]);
    assert.match(run(at(), ["site", "mod", "-o", "out", "--assets", "home"]).stdout, /2 sprites/);
  },
);

test("a character that is named alone brings its sheet from the mod around it", () => {
  const at = folderOf(under("mod", MOD));
  const { stdout, stderr } = run(at("mod/characters"), ["site", "hero.json", "-o", "../../out"]);
  assert.deepEqual([/shows 1 character/.test(stdout), stderr], [true, ""]);
});

test("a poster shows the frame with most art, not the largest", async (t) => {
  const frames = [
    [0, 3],
    [3, 1],
    [4, 2],
  ].map(
    ([x, width], at) => `<SubTexture name="a${at}" x="${x}" y="0" width="${width}" height="1"/>`,
  );
  const at = folderOf({
    "m/a.xml": `<TextureAtlas>${frames.join("")}</TextureAtlas>`,
    "m/a.png": png("...RGG"),
  });
  run(at(), ["site", "m", "-o", "out"]);
  const poster = (await visit(t, at("out"))).locator("li img");
  await eventually(() => poster.evaluate((it) => [it.naturalWidth, it.naturalHeight]), [240, 120]);
});
