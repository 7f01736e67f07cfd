// Animated exports, as Chromium's own decoders read them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import UPNG from "upng-js";
import { artOf, readPng } from "../cli/pictures.js";
import { inspect, run } from "../cli/run.js";
import { COLOURS, corpus, encodePng, folderOf, needsCorpus, png } from "../support/files.js";
import { usePage } from "../support/page.js";

const open = usePage();
const TYPES = { gif: "image/gif", apng: "image/png", webp: "image/webp" };

function exportTo(format, at, ...args) {
  const { status, stderr } = run(at(), ["export", ...args, "-o", `out.${format}`]);
  assert.equal(status, 0, stderr);
  return readFileSync(at(`out.${format}`));
}

/** A file's size, its passes, and each frame's milliseconds and RGBA bytes. */
async function decode(page, format, file) {
  const { frames, ...rest } = await page.evaluate(
    async ([type, base64]) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ type, data, colorSpaceConversion: "none" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const result = { frames: [], passes: repetitionCount + 1 };
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [width, height] = (result.size = [image.displayWidth, image.displayHeight]);
        const context = new OffscreenCanvas(width, height).getContext("2d", {
          willReadFrequently: true,
        });
        context.drawImage(image, 0, 0);
        const bytes = context.getImageData(0, 0, width, height).data;
        let text = "";
        for (let at = 0; at < bytes.length; at += 8192)
          text += String.fromCharCode(...bytes.subarray(at, at + 8192));
        result.frames.push({ delay: image.duration / 1000, base64: btoa(text) });
        image.close();
      }
      return result;
    },
    [TYPES[format], file.toString("base64")],
  );
  return {
    ...rest,
    delays: frames.map(({ delay }) => delay),
    pictures: frames.map(({ base64 }) => Buffer.from(base64, "base64")),
  };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const bytesOf = (art) =>
  Buffer.from([...art.replaceAll("/", "")].flatMap((letter) => COLOURS[letter]));

/** A folder with a SuperTux action of these PNGs. */
function action(fields, images) {
  const names = images.map((_, index) => `${index}.png`);
  return folderOf({
    "a.sprite": `(supertux-sprite (action (name "a") ${fields} (images "${names.join('" "')}")))`,
    ...Object.fromEntries(names.map((name, index) => [name, images[index]])),
  });
}

/** A canvas premultiplies, so a colour comes back only as closely as its alpha allows. */
function assertClose(actual, expected, message) {
  assert.equal(actual.length, expected.length, message);
  for (let at = 0; at < expected.length; at++) {
    const alpha = expected[at | 3];
    const slack = at % 4 === 3 || alpha === 255 ? 0 : 255 / alpha + 1;
    if (Math.abs(actual[at] - expected[at]) > slack) assert.fail(`${message}: byte ${at}`);
  }
}

// Art that moves, shrinks, repeats, vanishes, and changes in two far pixels at odd places.
const ARTS = [
  "RR.../RR.../...../.....",
  "...../.GG../.GG../.....",
  "...../.GG../.GG../.....",
  "...../...../...../.....",
  "BBBBB/BBBBB/BBBBB/BBBBB",
  "BBBBB/BWBBB/BBBBB/BBBBY",
  "BBBBB/BWBBB/BBB.B/BBBBY",
];

for (const format of Object.keys(TYPES)) {
  test(`${format}: the pixels and delays are right, with repeats merged and no trails`, async (t) => {
    const at = action(
      "(fps 24) (loops 3)",
      ARTS.map((art) => png(art)),
    );
    const { size, passes, delays, pictures } = await decode(
      await open(t),
      format,
      exportTo(format, at, "a.sprite"),
    );
    assert.deepEqual([size, passes], [[5, 4], 3]);
    assert.deepEqual(pictures, ARTS.toSpliced(2, 1).map(bytesOf));
    for (const [index, frames] of [1, 3, 4, 5, 6, 7].entries()) {
      const error = Math.abs(sum(delays.slice(0, index + 1)) - (frames * 1000) / 24);
      assert.ok(error <= (format === "gif" ? 5.01 : 0.51), `${delays}`);
    }
  });

  test(`${format}: at 120 fps the length holds and no frame is short enough to be slowed`, async (t) => {
    const at = action(
      "(fps 120)",
      Array.from({ length: 60 }, (_, index) => encodePng([index, 0, 0, 255], 1, 1)),
    );
    const { passes, delays } = await decode(
      await open(t),
      format,
      exportTo(format, at, "a.sprite"),
    );
    assert.deepEqual([passes, sum(delays)], [Infinity, 500]);
    assert.ok(Math.min(...delays) > 10 && Math.max(...delays) < 40, `${delays}`);
  });
}

test("APNG and WebP keep semi-transparent pixels", async (t) => {
  const picture = (seed) =>
    Buffer.from(
      Array.from({ length: 255 }, (_, at) => [
        (at * seed) % 256,
        200,
        255 - at,
        1 + ((at + seed) % 255),
      ]).flat(),
    );
  const sources = [3, 7, 11].map(picture);
  const at = action(
    "",
    sources.map((pixels) => encodePng(pixels, 15, 17)),
  );
  const page = await open(t);
  for (const format of ["apng", "webp"]) {
    const { pictures } = await decode(page, format, exportTo(format, at, "a.sprite"));
    for (const [index, source] of sources.entries()) assertClose(pictures[index], source, format);
  }
  const straight = UPNG.toRGBA8(UPNG.decode(readFileSync(at("out.apng"))));
  assert.deepEqual(
    straight.map((frame) => Buffer.from(frame)),
    sources,
  );
});

test("a GIF with enough pixels to fill its code table many times is exact", async (t) => {
  let state = 1;
  const next = () => (state = (state * 48271) % 0x7fffffff);
  const runs = Array.from({ length: 40_000 }, () =>
    Array(next() % 7 ? 1 : next() % 60).fill(next() % 255),
  );
  const pixels = Buffer.from(
    runs
      .flat()
      .slice(0, 400 * 300)
      .flatMap((index) => [index, 255 - index, 9, 255]),
  );
  const at = action("", [encodePng(pixels, 400, 300)]);
  const { pictures } = await decode(await open(t), "gif", exportTo("gif", at, "a.sprite"));
  assert.ok(pictures[0].equals(pixels));
});

test("JPEG, WebP, GIF and BMP sources are read", async (t) => {
  const page = await open(t);
  const painted = (type) =>
    page.evaluate(async (type) => {
      const context = new OffscreenCanvas(16, 16).getContext("2d");
      context.fillStyle = "#c04020";
      context.fillRect(0, 0, 16, 16);
      const blob = await context.canvas.convertToBlob({ type, quality: 0.95 });
      return [...new Uint8Array(await blob.arrayBuffer())];
    }, type);
  const header = [70, 0, 54, 40, 1, 4, 1 + (24 << 16), 0, 16, 0, 0, 0, 0];
  const at = folderOf({
    "a.jpg": Buffer.from(await painted("image/jpeg")),
    "a.webp": Buffer.from(await painted("image/webp")),
    "a.gif": exportTo("gif", action("", [encodePng([0xc0, 0x40, 0x20, 255], 1, 1)]), "a.sprite"),
    "a.bmp": Buffer.concat([
      Buffer.from("BM"),
      Buffer.from(Uint32Array.of(...header, ...Array(4).fill(0xc04020)).buffer),
    ]),
  });
  for (const name of ["a.jpg", "a.webp", "a.gif", "a.bmp"]) {
    exportTo("png", at, name);
    const pixel = [...readPng(at("out.png")).data.subarray(-4)];
    const errors = [0xc0, 0x40, 0x20, 255].map((value, index) => Math.abs(value - pixel[index]));
    assert.ok(Math.max(...errors) <= 3, `${name}: ${pixel}`);
  }
});

test("Girlfriend's dance is small and faithful in each format", needsCorpus, async (t) => {
  const [page, at] = [await open(t), folderOf({})];
  const xml = join(corpus, "sparrow/psych/images/characters/GF_assets.xml");
  const sheet = readPng(xml.replace(/xml$/, "png"));
  const { frames } = inspect(at(), xml)[0].animations.find(
    ({ name }) => name === "GF Dancing Beat",
  );
  const truths = frames.map((frame) => {
    const [art, canvas] = [artOf(frame, () => sheet), new Uint32Array(703 * 648)];
    for (let y = 0; y * art.width < art.pixels.length; y++) {
      canvas.set(
        art.pixels.subarray(y * art.width, (y + 1) * art.width),
        (art.at[1] + y) * 703 + art.at[0],
      );
    }
    return Buffer.from(canvas.buffer);
  });
  const merged = truths.filter((truth, index) => !truths[index - 1]?.equals(truth));
  // The sizes are ffmpeg's best GIF, and Pillow's APNG and WebP.
  for (const [format, most] of Object.entries({ gif: 700e3, apng: 1211e3, webp: 788e3 })) {
    const file = exportTo(format, at, xml, "--animation", "GF Dancing Beat");
    const { delays, pictures } = await decode(page, format, file);
    assert.deepEqual([sum(delays), pictures.length], [1250, merged.length]);
    assert.ok(file.length <= most, `${format}: ${file.length} bytes`);
    let [squares, count] = [0, 0];
    for (const [index, truth] of merged.entries()) {
      if (format !== "gif") assertClose(pictures[index], truth, format);
      for (let byte = 0; format === "gif" && byte < truth.length; byte++) {
        const shown = pictures[index][byte];
        if (byte % 4 === 3 && shown !== (truth[byte] < 128 ? 0 : 255))
          assert.fail("a trail or a hole");
        if (byte % 4 === 3 || truth[byte | 3] < 255) continue;
        squares += (shown - truth[byte]) ** 2;
        count += 1;
      }
    }
    if (format === "gif") assert.ok(10 * Math.log10((255 ** 2 * count) / squares) >= 70);
  }
});
