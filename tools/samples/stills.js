// Redraws the stills of the welcome screen, from the cards of the page that was built last.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../tests/support/server.js";
import { launchChromium } from "../build/chromium.js";
import { root } from "../build/run.js";

/** In the order of the cards. */
const NAMES = ["sparrow", "stage", "supertux", "weingine", "dragonfly"];

const server = await serve({ "/": join(root, "www/dist") });
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1280, height: 800 },
  reducedMotion: "reduce",
  serviceWorkers: "block",
});
await page.goto(server.origin);
for (const [index, name] of NAMES.entries()) {
  const canvas = page.locator(".card").nth(index).locator("canvas[data-drawn]");
  const address = await canvas.evaluate((it) => it.toDataURL("image/webp", 0.6));
  const bytes = Buffer.from(address.split(",")[1], "base64");
  writeFileSync(join(root, `www/page/welcome/stills/${name}.webp`), bytes);
  console.log(`${name}: ${bytes.length} bytes`);
}
await browser.close();
server.close();
