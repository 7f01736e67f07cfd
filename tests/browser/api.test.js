// The JavaScript API, in Node and on a canvas.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { load, SpriteError } from "../../dist/node.js";
import { root } from "../../tools/build/run.js";
import { useElement } from "../support/element.js";
import { COLOURS, folderOf, png, zip } from "../support/files.js";
import { eventually, letters } from "../support/page.js";
import { serve } from "../support/server.js";
import { atlas, creature, hero } from "../support/sprites.js";
import { sh } from "../support/consumer.js";

const open = useElement();
const at = folderOf({ ...atlas, ...creature, "all.zip": await zip({ ...atlas, ...creature }) });

test("inspect gives what the command line prints", async () => {
  const path = at("creature/creature.sprite");
  const printed = sh(root, process.execPath, ["dist/cli.js", "inspect", path]);
  assert.deepEqual(await (await load(path)).inspect(), JSON.parse(printed));
});

test("a sprite loads from an address, a zip, files and contents", async (t) => {
  const server = await serve({ "/": at() });
  t.after(() => server.close());
  const inZip = { path: "creature.sprite" };
  const ways = [
    [`${server.origin}/creature/creature.sprite`],
    [new URL(`${server.origin}/all.zip`), inZip],
    [at("all.zip"), inZip],
    [new Blob([await zip(creature)])],
    [Object.entries(creature).map(([path, it]) => new File([it], path.split("/")[1]))],
    [creature],
  ];
  for (const way of ways) {
    const sprite = await load(...way);
    const right = { name: "right", frames: 2, fps: 10, duration: 0.2, loop: true };
    assert.deepEqual(sprite.animations[1], right);
    assert.deepEqual((await sprite.inspect()).animations[0].frames[1].box, [3, 2]);
    sprite.free();
    await assert.rejects(sprite.inspect(), /freed/);
  }
});

test("two zips with the same paths are both kept", async () => {
  const renamed = { ...atlas, "atlas.xml": atlas["atlas.xml"].replaceAll('name="', 'name="b ') };
  const zips = [new File([await zip(atlas)], "a.zip"), new File([await zip(renamed)], "b.zip")];
  for (const path of ["atlas.xml", "b.zip/atlas.xml"]) {
    const sprite = await load(zips, { path });
    assert.equal(sprite.animations[0].name.startsWith("b "), path.startsWith("b.zip"));
    sprite.free();
  }
});

test("what is no sprite is refused, and a damaged one loads with its diagnostics", async () => {
  const code = (expected) => (error) => error instanceof SpriteError && error.code === expected;
  await assert.rejects(load(at("gone.xml")), code("not-found"));
  await assert.rejects(load({ "a.txt": "Dear diary" }), code("broken"));
  await assert.rejects(load(atlas, { path: "other.xml" }), code("not-found"));
  await assert.rejects(load(), TypeError);
  const sprite = await load({ "atlas.xml": atlas["atlas.xml"] });
  assert.equal((await sprite.inspect()).diagnostics[0].code, "image/missing");
  await assert.rejects(sprite.inspect({ facing: 5 }), RangeError);
});

test("export and convert list an error that cost frames among their failures", async () => {
  const cut = atlas["atlas.xml"].slice(0, atlas["atlas.xml"].indexOf("wink"));
  const sprite = await load({ ...atlas, "atlas.xml": cut });
  for (const { files, failures } of [await sprite.export(), await sprite.convert()]) {
    assert.ok(files.length > 0);
    assert.match(failures.join(), /^any frames affected by an error: .*\(xml\/cut-short\)$/);
  }
});

test("an animation that fails half way gives none of its frames", async () => {
  const text =
    '(supertux-sprite (action (name "a") (images "r.png" "cut.png")) (action (name "b") (images "r.png")))';
  const sprite = await load({
    "s.sprite": text,
    "r.png": png("R"),
    "cut.png": png("G").subarray(0, 45),
  });
  const { files, failures } = await sprite.export({ format: "frames", all: true });
  assert.deepEqual(
    files.map(({ name }) => name),
    ["s-b-0000.png"],
  );
  assert.match(failures.join(), /^"a": the image cut\.png cannot be read/);
});

test("export and convert write files", async () => {
  const animations = [{ name: "back", prefix: "idle", indices: [2] }];
  const sprite = await load(at("atlas.xml"), { animations });
  const { files } = await sprite.export({ format: "png", animation: "back", frames: 0 });
  const { data } = PNG.sync.read(Buffer.from(await files[0].arrayBuffer()));
  assert.deepEqual(
    [...data],
    [..."BGRMCY"].flatMap((letter) => COLOURS[letter]),
  );
  const converted = await (await load(creature)).convert({ animation: "left" });
  const again = await load(converted.files);
  assert.deepEqual([again.format, again.animations[0].frames], ["sparrow", 2]);
});

test("a change that is refused is refused each time, and leaves the player as it was", async (t) => {
  const page = await open(t, '<canvas width="3" height="2"></canvas>', creature);
  const outcomes = await page.evaluate(async () => {
    const { load } = await import("/dist/index.js");
    const body = await load("creature/creature.sprite");
    const player = await body.play(document.querySelector("canvas"), { animation: "right" });
    const outcomes = [];
    for (const change of [{ animation: "typo" }, { animation: "typo" }, { flip: true }]) {
      outcomes.push(
        await player.set(change).then(
          () => player.animation,
          ({ code }) => code,
        ),
      );
    }
    return outcomes;
  });
  assert.deepEqual(outcomes, ["animation", "animation", "right"]);
});

test("it plays on the caller's canvas, with layers, until it is freed", async (t) => {
  const page = await open(t, '<canvas width="4" height="2"></canvas>', hero);
  const shown = () => letters(page.locator("canvas"));
  await page.evaluate(async () => {
    const { load } = await import("/dist/index.js");
    const [body, sword] = await Promise.all([load("hero/hero.xml"), load("hero/hero_sword.xml")]);
    const player = await body.play(document.querySelector("canvas"), { layers: [sword] });
    Object.assign(window, { body, player });
  });
  assert.equal(await shown(), "WWRR/BBBB");
  await page.evaluate(() => window.player.set({ animation: "Walking" }));
  assert.equal(await shown(), "WWRR/CCCC");
  await page.evaluate(() => window.player.set({ facing: 6 }));
  assert.equal(await shown(), "WWRR/GBBB");
  const ended = await page.evaluate(async () => {
    const over = new Promise((resolve) => window.player.addEventListener("ended", resolve));
    await window.player.set({ loop: false });
    await over;
    return [window.player.ended, window.player.animation];
  });
  assert.deepEqual(ended, [true, "Walking"]);
  await page.evaluate(() => window.body.free());
  await eventually(() => page.evaluate(() => window.seen.bitmapBytes()), 0);
});
