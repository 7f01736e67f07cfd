// Drives the page's editing.

import { readFileSync } from "node:fs";

export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();

/** Gives a field a value, and leaves it. */
export async function set(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.blur();
}

/** Drags from the middle of an element by so many CSS pixels. */
export async function drag(page, element, right, down) {
  const { x, y, width, height } = await element.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 4 });
  await page.mouse.up();
}

/** CSS pixels to one of the sprite's. */
export async function zoom(page) {
  return parseInt(await page.getByRole("status", { name: "Zoom" }).textContent()) / 100;
}

/** Saves as a download, and gives its name and bytes. `dropped` files are offered in place first. */
export async function saved(page, { dropped = true } = {}) {
  const downloading = page.waitForEvent("download");
  await press(page, "Save");
  if (dropped) await press(page, "Download a copy");
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/**
 * Has dropped files, and the folder picker, give handles to copies
 * of `files` in the browser's private file system, since a
 * headless browser cannot be granted leave to write to the disk. Gives what reads and writes them.
 */
export async function withHandles(page, files) {
  await page.evaluate((folder) => {
    globalThis.privateFile = async (path) => {
      const steps = path.split("/");
      let folder = await navigator.storage.getDirectory();
      for (const step of steps.slice(0, -1)) {
        folder = await folder.getDirectoryHandle(step, { create: true });
      }
      return folder.getFileHandle(steps.at(-1), { create: true });
    };
    DataTransferItem.prototype.getAsFileSystemHandle = async function () {
      return globalThis.privateFile(this.getAsFile().name);
    };
    globalThis.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle(folder);
  }, Object.keys(files)[0].split("/")[0]);
  const write = (path, content) =>
    page.evaluate(
      async ([path, bytes]) => {
        const stream = await (await globalThis.privateFile(path)).createWritable();
        await stream.write(new Uint8Array(bytes));
        await stream.close();
      },
      [path, [...Buffer.from(content)]],
    );
  const read = async (path) => {
    const get = async (path) => [
      ...(await (await (await globalThis.privateFile(path)).getFile()).bytes()),
    ];
    return Buffer.from(await page.evaluate(get, path).catch(() => [])).toString("latin1");
  };
  for (const [path, content] of Object.entries(files)) await write(path, content);
  return { read, write };
}

/** The middle of an element, in CSS pixels. */
export async function middle(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Touches the screen through the browser's own input path. Each step lists every finger's place. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const points of [...steps, []]) {
    const type = !points.length ? "touchEnd" : points.length > fingers ? "touchStart" : "touchMove";
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    fingers = points.length;
  }
  await session.detach();
}
