// Characters and the rarer atlases in the element, where files can only be asked for by address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { canvas, fired, useElement } from "../support/element.js";
import { png } from "../support/files.js";
import { eventually, letters } from "../support/page.js";

const open = useElement();
const tag = (src) => `<sprite-scope src="${src}"></sprite-scope>`;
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
