// Real sprites, dropped on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { corpus, needsCorpus } from "../support/files.js";
import { bare, choose, drawn, drop, eventually, stage, usePage } from "../support/page.js";

const open = usePage();

/** Whether the stage holds every opaque pixel of a rectangle of an image, and nothing else. */
async function showsExactly(page, path, rect) {
  const image = PNG.sync.read(readFileSync(join(corpus, path)));
  const [x, y, w, h] = rect ?? [0, 0, image.width, image.height];
  const cut = new PNG({ width: w, height: h });
  PNG.bitblt(image, cut, x, y, w, h);
  const opaque = (bytes) => Buffer.from(bytes.filter((_, at) => bytes[at | 3] === 255));
  const expected = opaque(cut.data);
  assert.ok(expected.length > 400);
  await eventually(async () => opaque((await drawn(stage(page))).pixels).equals(expected), true);
}

test("Boyfriend's first idle frame is the rectangle that Flixel cuts", needsCorpus, async (t) => {
  const base = "psych/images/characters/BOYFRIEND";
  const lines = readFileSync(join(corpus, "sparrow/EXPECTED.jsonl"), "utf8").trim().split("\n");
  const { frames } = lines
    .map((line) => JSON.parse(line))
    .find(({ path }) => path === `${base}.xml`);
  const page = await open(t, { viewport: { width: 1500, height: 1000 } });
  await drop(page, join(corpus, `sparrow/${base}.xml`), join(corpus, `sparrow/${base}.png`));
  await bare(page);
  await showsExactly(
    page,
    `sparrow/${base}.png`,
    frames.find(([name]) => name === "BF idle dance0000")[1],
  );
});

test("Spirit's first frame is the first line of its Packer file", needsCorpus, async (t) => {
  const page = await open(t);
  await drop(
    page,
    join(corpus, "sparrow/kade/spirit.txt"),
    join(corpus, "sparrow/kade/spirit.png"),
  );
  await bare(page);
  await showsExactly(page, "sparrow/kade/spirit.png", [0, 1028, 128, 128]);
});

test("SuperTux's whole images folder opens at once", needsCorpus, async (t) => {
  const page = await open(t);
  await drop(page, join(corpus, "supertux/images"));
  const search = page.getByRole("searchbox");
  await page.locator('.library [aria-busy="false"]').waitFor({ timeout: 90_000 });
  await page.getByText(/\b392\ssprites ·/).waitFor();
  await search.fill("creatures/tux/tux.sprite");
  await search.press("Enter");
  await choose(page, "small-stand-right");
  await bare(page);
  await showsExactly(page, "supertux/images/creatures/tux/small/stand-0.png");
});
