// Random sequences of what a user does, beside a model of what each file should then hold.

import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { draftTexts, reload } from "../support/drafts.js";
import { button, press, tab } from "../support/editing.js";
import { folderOf, png } from "../support/files.js";
import { choose, drop, eventually, usePage } from "../support/page.js";
import { creature, CREATURE_SPRITE, hero, psychMod, ship } from "../support/sprites.js";
import { countHandles, instrument } from "../support/watch.js";

const open = usePage();
const SEEDS = process.env.SPRITESCOPE_SEEDS?.split(",").map(Number) ?? [1, 2, 3];
const STEPS = 40;

const mod = psychMod("mod", { amy: {} });
// Without mirrors and layers, an edit changes only its own number.
const CLONES = CREATURE_SPRITE.replace(/\(fps 10\) \((mirror|flip)-/g, "(clone-");
const body = Object.fromEntries(Object.entries(hero).filter(([path]) => !path.includes("hero_")));
const FILES = { ...creature, "creature/creature.sprite": CLONES, ...body, ...mod, ...ship };

/** Each is edited through one number. `textWith` gives the file for a value of it. */
const SPRITES = [
  {
    name: "creature.sprite",
    drops: "creature",
    label: "Hitbox x",
    original: 1,
    textWith: (x) => CLONES.replace("hitbox 1", `hitbox ${x}`),
  },
  {
    name: "hero.xml",
    drops: "hero",
    label: "Centre x",
    original: 2,
    textWith: (x) => hero["hero/hero.xml"].replace('cx="2"', `cx="${x}"`),
  },
  {
    name: "amy.json",
    drops: "mod",
    label: "Offset x",
    original: 0,
    textWith: (x) => mod["mod/characters/amy.json"].replace('"offsets":[0', `"offsets":[${x}`),
  },
  {
    name: "ship-spr.txt",
    drops: "ship-spr.txt",
    label: "Slowdown",
    original: 5,
    textWith: (x) => ship["ship-spr.txt"].replace("slowdown 5", `slowdown ${x}`),
  },
];

/** Gives whole numbers below a limit, by Park and Miller's generator. */
function randomFrom(seed) {
  let state = seed * 7919;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

/** Does each thing to the page and to the model. A step that cannot be done now gives false. */
class User {
  /** By sprite: `value` now, and `saved`, as it was opened or last downloaded. */
  open = new Map();
  history = [];
  selected;
  nextValue = 10;

  constructor(page, random) {
    this.page = page;
    this.pick = (list) => list[random(list.length)];
    this.at = folderOf(FILES);
  }

  get unsaved() {
    return [...this.open].filter(([, it]) => it.value !== it.saved).map(([sprite]) => sprite);
  }

  field(sprite) {
    return this.page.getByLabel(sprite.label, { exact: true });
  }

  async show(sprite) {
    await choose(this.page, sprite.name);
    await tab(this.page, "Edit");
    this.selected = sprite;
  }

  forget(sprite) {
    this.open.delete(sprite);
    this.history = this.history.filter((step) => step.sprite !== sprite);
  }

  async drop(sprite = this.pick(SPRITES)) {
    const [isOpen, isEdited] = [this.open.has(sprite), this.unsaved.includes(sprite)];
    const keeps = isEdited && this.pick([true, false]);
    await drop(this.page, this.at(sprite.drops));
    if (isEdited) await press(this.page, keeps ? "Keep my edits" : "Replace them");
    if (isOpen && !keeps) {
      await this.page.getByText(`Updated ${sprite.drops}.`).waitFor();
      await press(this.page, "Dismiss");
    }
    if (!keeps) {
      this.forget(sprite);
      this.open.set(sprite, { value: sprite.original, saved: sprite.original });
    }
    await this.show(sprite);
  }

  /** The text is left in the field, for whatever comes next to commit. */
  async edit() {
    if (!this.selected) return false;
    const [sprite, file] = [this.selected, this.open.get(this.selected)];
    await this.field(sprite).blur();
    await eventually(() => this.field(sprite).inputValue(), String(file.value));
    this.history.push({ sprite, value: file.value });
    file.value = this.nextValue++;
    await this.field(sprite).fill(String(file.value));
  }

  async undo() {
    const step = this.history.pop();
    if (!step) return false;
    await this.page.evaluate(() => document.activeElement.blur());
    await press(this.page, "Undo");
    this.open.get(step.sprite).value = step.value;
    this.selected = step.sprite;
  }

  async switch() {
    if (this.open.size < 2) return false;
    await this.show(this.pick([...this.open.keys()]));
  }

  async close() {
    const sprite = this.selected;
    if (!sprite) return false;
    const isEdited = this.unsaved.includes(sprite);
    if (sprite.name === sprite.drops) {
      await tab(this.page, "Details");
      await this.page
        .getByRole("tabpanel")
        .getByRole("button", { name: /^Close/ })
        .click();
    } else {
      await press(this.page, `Options for ${sprite.drops}`);
      await press(this.page, "Close this folder");
    }
    if (isEdited && this.pick([true, false])) {
      await press(this.page, "Keep editing");
      return tab(this.page, "Edit");
    }
    if (isEdited) await press(this.page, "Close anyway");
    this.forget(sprite);
    await this.page.getByRole("tree").getByText(sprite.name).waitFor({ state: "detached" });
    this.selected = undefined;
    if (this.open.size > 0) await this.show(this.pick([...this.open.keys()]));
  }

  async save() {
    const { page, unsaved } = this;
    if (unsaved.length === 0) return false;
    await page.evaluate(() => document.activeElement.blur());
    const downloading = page.waitForEvent("download");
    await press(page, "Save");
    const download = await downloading;
    const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
    const files = Object.entries(name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes });
    assert.deepEqual(
      Object.fromEntries(files.map(([path, it]) => [basename(path), String(Buffer.from(it))])),
      Object.fromEntries(unsaved.map((it) => [it.name, it.textWith(this.open.get(it).value)])),
    );
    for (const file of this.open.values()) file.saved = file.value;
  }

  async reload() {
    const { page, unsaved } = this;
    if (unsaved.length === 0) return false;
    await page.evaluate(() => document.activeElement.blur());
    await this.checkDrafts();
    await reload(page);
    this.open = new Map(unsaved.map((sprite) => [sprite, this.open.get(sprite)]));
    this.history = [];
    for (const sprite of unsaved) {
      const row = page.getByRole("listitem").filter({ hasText: sprite.name });
      await button(row, "Restore").click();
      await page.getByText(`Restored ${sprite.name}.`).waitFor();
      this.history.push({ sprite, value: this.open.get(sprite).saved });
      this.selected = sprite;
    }
  }

  checkDrafts() {
    const texts = this.unsaved.map((sprite) => sprite.textWith(this.open.get(sprite).value));
    return eventually(async () => (await draftTexts(this.page)).sort(), texts.sort());
  }
}

const ACTS = ["drop", "drop", "edit", "edit", "edit", "undo", "switch", "close", "save", "reload"];

/** As in Firefox and Safari, so that every save is a download. */
function withoutHandles() {
  delete DataTransferItem.prototype.getAsFileSystemHandle;
  delete window.showDirectoryPicker;
}

for (const seed of SEEDS) {
  test(`sequence ${seed} loses no edit, and leaks no handle or bitmap`, async (t) => {
    const scripts = [instrument, countHandles, withoutHandles];
    const before = (page) => Promise.all(scripts.map((script) => page.addInitScript(script)));
    const page = await open(t, { before, reducedMotion: "no-preference" });
    const handles = () => page.evaluate(() => window.handles());
    // The welcome screen's samples are all wider than these tests' images.
    const bitmaps = () => page.evaluate(() => window.seen.bitmapWidths().filter((it) => it < 5));
    const welcome = () =>
      eventually(async () => {
        const cards = page.locator(".card");
        return (
          (await cards.count()) > 0 &&
          (await cards.count()) === (await cards.locator("canvas[data-drawn]").count())
        );
      }, true);
    await welcome();
    const atStart = await handles();

    const user = new User(page, randomFrom(seed));
    for (const sprite of SPRITES) await user.drop(sprite);
    const done = [];
    t.after(() => t.diagnostic(done.join(" ")));
    while (done.length < STEPS) {
      const act = user.pick(ACTS);
      done.push(act);
      if ((await user[act]()) === false) done.pop();
      if (!user.selected) continue;
      const { value } = user.open.get(user.selected);
      await eventually(() => user.field(user.selected).inputValue(), String(value));
    }
    if (user.selected) await tab(page, "Details");
    await drop(page, folderOf({ "last.png": png("RG") })("last.png"));
    await eventually(async () => (await bitmaps()).length > 0, true);
    await user.checkDrafts();
    await user.save();
    await user.checkDrafts();
    await press(page, "Close all");
    await welcome();
    await eventually(handles, atStart);
    await eventually(bitmaps, []);
  });
}
