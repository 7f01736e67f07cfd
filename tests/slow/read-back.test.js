// Everything that is written is read back, by Spritescope and by a reader that shares no code
// with its writer. Animations' timing is compared with Chromium's in export-files.test.js.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";
import { unzipSync } from "fflate";
import { lettersOf, readPng } from "../cli/pictures.js";
import { findings, run } from "../cli/run.js";
import { COLOURS, folderOf, png } from "../support/files.js";
import { bare, drop, eventually, letters, stage, usePage } from "../support/page.js";

const open = usePage();
const ARTS = ["RG./.BY", "..W/CM."];
const NAME = `é <&'"\\> walk`;
const FILES = {
  "s/s.sprite": `(supertux-sprite (action (name ${JSON.stringify(NAME)}) (fps 5) (images "0.png" "1.png")))`,
  "s/0.png": png(ARTS[0]),
  "s/1.png": png(ARTS[1]),
};
const bytesOf = (art) => [...art.replaceAll("/", "")].flatMap((letter) => COLOURS[letter]);

function written(line) {
  const at = folderOf(FILES);
  const { status, stderr } = run(at(), line.split(" "));
  assert.equal(status, 0, stderr);
  return at;
}

/** The frames that Spritescope finds in a file, in which it must find no error. */
function framesIn(at, path) {
  assert.deepEqual(
    findings(at(), path).diagnostics.filter((it) => it.severity === "error"),
    [],
  );
  const out = folderOf({});
  run(at(), ["export", path, "--format", "frames", "-o", out()]);
  return readdirSync(out())
    .sort()
    .map((name) => lettersOf(out(name)));
}

for (const [format, file, arts] of [
  ["gif", "s.gif", [ARTS[0]]],
  ["apng", "s.png", [ARTS[0]]],
  ["webp", "s.webp", [ARTS[0]]],
  ["png", "s.png", [ARTS[0]]],
  ["sheet", "s.png", ["RG...W/.BYCM."]],
  ["frames", "s.png", ARTS],
]) {
  test(`${format} is read back by Spritescope and by Chromium`, async (t) => {
    const [page, at] = [await open(t), written(`export s --format ${format} -o o/${file}`)];
    const names = readdirSync(at("o")).sort();
    assert.deepEqual(framesIn(at, `o/${names[0]}`), arts);
    const decode = async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return [...context.getImageData(0, 0, bitmap.width, bitmap.height).data];
    };
    const decoded = names.map((name) => page.evaluate(decode, [...readFileSync(at(`o/${name}`))]));
    assert.deepEqual(await Promise.all(decoded), arts.map(bytesOf));
  });
}

test("Sparrow is read back by Spritescope and by Chromium's XML parser", async (t) => {
  const [page, at] = [await open(t), written("convert s -o o/s.xml")];
  assert.deepEqual(framesIn(at, "o/s.xml"), ARTS);
  const parse = (xml) =>
    [...new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("*")].map((element) =>
      Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    );
  const [{ imagePath }, ...frames] = await page.evaluate(
    parse,
    readFileSync(at("o/s.xml"), "utf8"),
  );
  const sheet = readPng(at(`o/${imagePath}`));
  const pixelsOf = (frame) => {
    const pixels = Buffer.alloc(frame.frameWidth * frame.frameHeight * 4);
    for (let row = 0; row < frame.height; row++) {
      const from = ((+frame.y + row) * sheet.width + +frame.x) * 4;
      const to = ((row - frame.frameY) * frame.frameWidth - frame.frameX) * 4;
      sheet.data.copy(pixels, to, from, from + frame.width * 4);
    }
    return [...pixels];
  };
  assert.deepEqual(
    frames.map(({ name }) => name),
    [`${NAME}0000`, `${NAME}0001`],
  );
  assert.deepEqual(frames.map(pixelsOf), ARTS.map(bytesOf));
});

test("SuperTux is read back by Spritescope and, rewritten as arrays, by JSON.parse", () => {
  const at = written("convert s -o o/s.sprite");
  assert.deepEqual(framesIn(at, "o/s.sprite"), ARTS);
  const tokens = readFileSync(at("o/s.sprite"), "utf8").match(/"(\\.|[^"\\])*"|[()]|[^\s()]+/g);
  const spelt = (token) =>
    ({ "(": "[", ")": "]" })[token] ?? (/^[a-z]/.test(token) ? `"${token}"` : token);
  const json = tokens.map(
    (token, index) =>
      (index && token !== ")" && tokens[index - 1] !== "(" ? "," : "") + spelt(token),
  );
  const [root, [heading, ...fields]] = JSON.parse(json.join(""));
  const { name, fps, images } = Object.fromEntries(fields.map(([key, ...values]) => [key, values]));
  assert.deepEqual([root, heading, name, fps], ["supertux-sprite", "action", [NAME], [5]]);
  assert.deepEqual(
    images.map((image) => lettersOf(at(`o/${image}`))),
    ARTS,
  );
});

for (const [format, arts] of [
  ["Sparrow", ARTS],
  ["SuperTux", ARTS],
  ["Frames", undefined],
]) {
  test(`the page's ${format} zip is read back by Spritescope, fflate and a strict zip.js`, async (t) => {
    const page = await open(t);
    await drop(page, folderOf(FILES)("s"));
    await page.getByRole("button", { name: "Export", exact: true }).click();
    const dialog = page.getByRole("dialog", { name: "Export" });
    await dialog.getByRole("radio", { name: format, exact: true }).check();
    const submit = dialog.getByRole("button", { name: /^(Export|Convert)$/ });
    const [download] = await Promise.all([page.waitForEvent("download"), submit.click()]);
    const bytes = new Uint8Array(readFileSync(await download.path()));

    const files = unzipSync(bytes);
    const strict = new ZipReader(new Uint8ArrayReader(bytes), {
      strictness: "strict",
      checkCrc32: true,
      useWebWorkers: false,
    });
    for (const entry of await strict.getEntries()) {
      assert.deepEqual(await entry.getData(new Uint8ArrayWriter()), files[entry.filename]);
    }
    const at = folderOf({ ...files, "a.zip": bytes });
    if (arts) return assert.deepEqual(framesIn(at, "a.zip"), arts);
    assert.deepEqual(
      Object.keys(files).map((name) => lettersOf(at(name))),
      ARTS,
    );
    const reopened = await open(t);
    await drop(reopened, at("a.zip"));
    await bare(reopened);
    await eventually(() => letters(stage(reopened)), ARTS[0]);
  });
}
