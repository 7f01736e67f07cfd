// Takes the Embed dialog's download, and puts it on a plain server of its own.

import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { folderOf } from "./files.js";
import { serve } from "./server.js";
import { instrument } from "./watch.js";

/** Presses Download zip in the open dialog, and gives the zip as `{ path: content }`. */
export async function downloadEmbed(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    page.getByRole("button", { name: "Download zip" }).click(),
  ]);
  return unzipSync(readFileSync(await download.path()));
}

/**
 * Serves files under a sub-path, and opens their `index.html` in the page's browser. The server
 * matches names exactly, whatever the disk does. The page has `asked`, the names that were asked
 * for, and `unused()`, those of the sprite's files that were not.
 */
export async function visitEmbed(test, page, files) {
  const asked = new Set();
  const server = await serve({ "/my site/": folderOf(files)() }, (request, response) => {
    const name = decodeURIComponent(request.url).slice("/my site/".length) || "index.html";
    asked.add(name);
    return !(name in files) && response.writeHead(404).end();
  });
  const context = await page.context().browser().newContext({ reducedMotion: "reduce" });
  const close = async () => (await context.close(), server.close());
  test.after(close);
  const site = await context.newPage();
  await site.addInitScript(instrument);
  await site.goto(`${server.origin}/my site/`);
  const unused = () => Object.keys(files).filter((it) => /^sprites\//.test(it) && !asked.has(it));
  return Object.assign(site, { asked, unused, done: close });
}

/** Plays each animation that the picker offers. Gives the errors, and what each one draws first. */
export function playEach(site) {
  return site.locator("sprite-scope").evaluate(async (sprite) => {
    const next = (type) =>
      new Promise((resolve) =>
        [type, "error"].forEach((it) => sprite.addEventListener(it, resolve)),
      );
    if (!sprite.loaded && !sprite.error) await next("load");
    const canvas = sprite.shadowRoot.querySelector("canvas");
    const picker = sprite.shadowRoot.querySelector("[part=picker]");
    const [errors, pictures] = [[sprite.error?.message], {}];
    for (const { value } of picker.options) {
      if (value !== sprite.currentAnimation) {
        sprite.animation = value;
        await next("animationchange");
      }
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let [opaque, sum] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] === 255) [opaque, sum] = [opaque + 1, sum + data[at] + data[at + 1]];
      }
      pictures[value] = { opaque, colour: sum / opaque };
      errors.push(sprite.error?.message);
    }
    return { errors: errors.filter(Boolean), pictures };
  });
}
