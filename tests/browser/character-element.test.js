// Characters and the rarer atlases in the element, where files can only be asked for by address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { canvas, element, events, fired, useElement } from "../support/element.js";
import { png, zip } from "../support/files.js";
import { drawn, eventually, letters } from "../support/page.js";
import { atlas, hero, poses, psychCharacter } from "../support/sprites.js";

const open = useElement();
const tag = (src, more = "") => `<sprite-scope src="${src}" ${more}></sprite-scope>`;
const fetched = (page) => [...new Set(page.requests.filter((url) => url.startsWith("/mod/")))];

test("a character finds its sheet by the mod's layout, with no request in vain", async (t) => {
  const animations = [{ anim: "idle", name: "rest", fps: 24 }];
  const files = {
    "mod/characters/a.json": JSON.stringify({ image: "characters/b", flip_x: true, animations }),
    "mod/images/characters/b.xml":
      '<a><SubTexture name="rest0" x="0" y="0" width="2" height="1"/></a>',
    "mod/images/characters/b.png": png("RG/BY"),
  };
  const page = await open(t, tag("mod/characters/a.json"), files);
  await fired(page, "load");
  await eventually(() => letters(canvas(page)), "GR");
  assert.deepEqual(
    fetched(page),
    Object.keys(files).map((path) => `/${path}`),
  );
});

test("an Animate atlas finds its spritemap, with no request in vain", async (t) => {
  const timeline = { L: [{ FR: [{ I: 0, DU: 1, E: [{ ASI: { N: "p" } }] }] }] };
  const pieces = [{ SPRITE: { name: "p", x: 0, y: 1, w: 2, h: 1 } }];
  const files = {
    "mod/Animation.json": JSON.stringify({ AN: { SN: "a", TL: timeline }, SD: { S: [] } }),
    "mod/spritemap1.json": JSON.stringify({ ATLAS: { SPRITES: pieces } }),
    "mod/spritemap1.png": png("RG/BY"),
  };
  const page = await open(t, tag("mod/Animation.json"), files);
  await fired(page, "load");
  await eventually(() => letters(canvas(page)), "BY");
  assert.deepEqual(
    fetched(page),
    Object.keys(files).map((path) => `/${path}`),
  );
});

const part = (page, name) => element(page).locator(`[part=${name}]`);

test("`assets` supplies what a mod lacks, and never hides what it has", async (t) => {
  const game = {
    "game/shared/images/characters/art.xml": poses.xml,
    "game/shared/images/characters/art.png": poses.png,
  };
  const character = psychCharacter();
  const files = {
    ...game,
    "lacks/characters/a.json": character,
    "has/characters/a.json": character,
    "has/images/characters/art.txt": "rest0000 = 0 0 2 1\n",
    "has/images/characters/art.png": png("WK"),
    "mod.zip": await zip({ "m/characters/a.json": character, "m/pack.json": "{}" }),
  };
  const sources = ["lacks/characters/a.json", "has/characters/a.json", "mod.zip#a.json"];
  const page = await open(t, sources.map((src) => tag(src, 'assets="game"')).join(""), files);
  await fired(page, "load", 3);
  const shown = await Promise.all(sources.map((_, index) => letters(canvas(page, index))));
  assert.deepEqual(shown, ["RG", "WK", "RG"]);
});

test("with controls, poses share one scale and place, and the idle goes on when picked again", async (t) => {
  const frame = (name, more = "") =>
    `<SubTexture name="${name}" x="0" y="0" width="8" height="8" ${more}/>`;
  const pose = (anim, name, offsets) => ({ anim, name, fps: 24, loop: false, offsets });
  const animations = [
    pose("idle", "rest", [0, 0]),
    pose("singUP", "up", [0, 8]),
    pose("hey", "up", [0, 0]),
  ];
  const files = {
    "a.json": JSON.stringify({ image: "b", animations }),
    "b.xml": `<a>${frame("rest0")}${frame("rest1", 'flipX="true"')}${frame("up0")}${frame("up1")}</a>`,
    "b.png": png("RG/BY", 4),
  };
  const more = 'controls autoplay only="idle|singUP" width="260" height="200" smoothing="false"';
  const page = await open(t, tag("a.json", more), files);
  await fired(page, "load");
  const place = async () => {
    const { top, width, height } = await drawn(canvas(page));
    return [top, width, height];
  };
  // The two poses cover 8×16 pixels together, on a canvas that is 160 high.
  assert.deepEqual(await place(), [80, 80, 80]);
  assert.deepEqual(await part(page, "picker").locator("option").allTextContents(), [
    "idle",
    "singUP",
  ]);
  await part(page, "picker").selectOption("singUP");
  await fired(page, "ended");
  assert.deepEqual(await place(), [0, 80, 80]);
  await part(page, "picker").selectOption("idle");
  await fired(page, "animationchange", 2);
  const count = (await events(page)).length;
  await element(page).evaluate((it) => it.seek(60));
  assert.deepEqual(await element(page).evaluate((it) => [it.paused, it.ended]), [false, false]);
  assert.ok(!(await events(page)).slice(count).includes("ended"));
});

test("`crop` fits the pixels that are drawn in any frame, and follows a flip", async (t) => {
  const files = {
    "a.sprite":
      '(supertux-sprite (action (name "a") (images "0.png" "1.png")) (action (name "b") (images "2.png")))',
    "0.png": png("....../.RG.../....../......"),
    "1.png": png("....../....../..BY../......"),
    "2.png": png("....../....../....../.....W"),
  };
  const page = await open(t, tag("a.sprite", "crop"), files);
  await fired(page, "load");
  const shown = async () => {
    const { width, height } = await element(page).boundingBox();
    return [width, height, (await drawn(canvas(page))).left, await letters(canvas(page))];
  };
  await eventually(shown, [3, 2, 0, "RG"]);
  await element(page).evaluate((it) => (it.flip = true));
  await eventually(shown, [3, 2, 1, "GR"]);
  await element(page).evaluate((it) => (it.animation = "b"));
  await eventually(shown, [1, 1, 0, "W"]);
});

test("a sprite with facings gets a picker for them", async (t) => {
  const more = 'controls fit="none"';
  const page = await open(t, tag("hero/hero.xml", more) + tag("atlas.xml", more), {
    ...hero,
    ...atlas,
  });
  await fired(page, "load", 2);
  assert.equal(await page.getByRole("combobox", { name: "Facing" }).count(), 1);
  await part(page, "facing").selectOption("East");
  await eventually(() => letters(canvas(page)), "RRRR/GBBB");
  assert.equal(await element(page).getAttribute("facing"), "6");
});

test("it takes a server-rendered `framePrefix`, and keeps its styles in another document", async (t) => {
  const page = await open(
    t,
    `${tag("atlas.xml", 'framePrefix="idle m" controls')}<iframe></iframe>`,
    atlas,
  );
  await fired(page, "load");
  assert.equal(await element(page).evaluate((it) => it.currentAnimation), "idle m*");
  const size = await element(page).evaluate((it) => {
    document.querySelector("iframe").contentDocument.body.append(it);
    return [it.offsetWidth, it.shadowRoot.querySelector("[part=controls]").offsetHeight];
  });
  assert.deepEqual(size, [260, 40]);
});
