// Every real character, from the Embed dialog's download to a plain server.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { downloadEmbed, playEach, visitEmbed } from "../support/embed.js";
import { corpus, folderOf, needsCorpus } from "../support/files.js";
import { drop, stage, usePage } from "../support/page.js";

const open = usePage();

/** Each mod, the folder of its characters, how their names end, and how many there are. */
const MODS = [
  ["sparrow/psych", "characters", ".json", 15],
  ["sparrow/codename", "data/characters", ".xml", 8],
  ["sparrow/kade", "", "Offsets.txt", 10],
  ["sparrow/synthetic", "", "vslice-tiny.json", 1],
  ["stages/engine/vslice-cast", "data/characters", ".json", 3],
  ["stages/engine/codename-cast", "data/characters", ".xml", 3],
];

/** The V-Slice characters were written for Psych's sheets, and do not come with them. */
function withSheets(mod) {
  if (!mod.endsWith("vslice-cast")) return join(corpus, mod);
  const at = folderOf({});
  cpSync(join(corpus, mod), at("cast"), { recursive: true });
  cpSync(join(corpus, "sparrow/psych/images"), at("cast/images"), { recursive: true });
  return at("cast");
}

async function openEmbed(page, folder, name) {
  await page.getByRole("searchbox").fill(`${folder}/${name}`);
  await page.getByRole("tree").getByText(name, { exact: true }).first().click();
  await stage(page).waitFor();
  await page.getByRole("button", { name: "Embed" }).click();
}

for (const [mod, folder, ending, count] of MODS) {
  test(`every character of ${mod} plays from its download`, needsCorpus, async (t) => {
    const names = readdirSync(join(corpus, mod, folder)).filter((it) => it.endsWith(ending));
    assert.equal(names.length, count);
    const page = await open(t);
    await drop(page, withSheets(mod));
    for (const name of names) {
      await openEmbed(page, folder, name);
      const files = await downloadEmbed(page);
      assert.deepEqual(await page.locator(".embed .warning").allTextContents(), [], name);
      await page.keyboard.press("Escape");
      const site = await visitEmbed(t, page, files);
      assert.ok((await site.locator("sprite-scope").getAttribute("src")).endsWith(name));
      const { errors, pictures } = await playEach(site);
      assert.deepEqual([errors, site.unused()], [[], []], name);
      assert.ok(
        Object.values(pictures).some(({ opaque }) => opaque > 0),
        name,
      );
      await site.done();
    }
  });
}

test(
  "Boyfriend cut down to one pose is far smaller, and looks the same",
  needsCorpus,
  async (t) => {
    const page = await open(t);
    await drop(page, join(corpus, "sparrow/psych"));
    await openEmbed(page, "characters", "bf.json");
    const whole = await downloadEmbed(page);
    await page.getByText(/^Animations: all/).click();
    await page.getByRole("button", { name: "Only idle" }).click();
    const part = await downloadEmbed(page);
    const sheet = "sprites/bf/images/characters/BOYFRIEND.png";
    t.diagnostic(`${whole[sheet].length} bytes became ${part[sheet].length}`);
    assert.ok(part[sheet].length < whole[sheet].length / 4);
    const before = (await playEach(await visitEmbed(t, page, whole))).pictures.idle;
    const { errors, pictures } = await playEach(await visitEmbed(t, page, part));
    assert.deepEqual([errors, Object.keys(pictures)], [[], ["idle"]]);
    assert.ok(Math.abs(pictures.idle.opaque / before.opaque - 1) < 0.01);
    assert.ok(Math.abs(pictures.idle.colour - before.colour) < 1);
  },
);
