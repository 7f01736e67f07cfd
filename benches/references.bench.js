// What following a mod's references adds to `check`, and how that grows with its charts and levels.

import { findings } from "../tests/cli/run.js";
import { folderOf, png } from "../tests/support/files.js";
import { median, table } from "./figures.js";

const SMALL = process.argv.includes("--small");
const [SONGS, CHARACTERS, ROUNDS] = SMALL ? [2, 2, 1] : [60, 40, 5];
const POSES = ["LEFT", "DOWN", "UP", "RIGHT"].flatMap((it) => [`sing${it}`, `sing${it}miss`]);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function characters() {
  const names = ["idle", ...POSES];
  const frame = (name, index) =>
    `<SubTexture name="${name} ${String(index).padStart(4, "0")}" x="0" y="0" width="8" height="8"/>`;
  const frames = names.flatMap((name) => times(20, (index) => frame(name, index)));
  const animations = names.map((anim) => ({ anim, name: `${anim} `, fps: 24 }));
  const [sheet, icon] = [png("R", 8), png("RG", 150)];
  return times(CHARACTERS, (id) => ({
    [`characters/c${id}.json`]: JSON.stringify({
      image: `characters/c${id}`,
      healthicon: `c${id}`,
      scale: 1,
      position: [0, 0],
      animations,
    }),
    [`images/characters/c${id}.xml`]: `<TextureAtlas>${frames.join("\n")}</TextureAtlas>`,
    [`images/characters/c${id}.png`]: sheet,
    [`images/icons/c${id}.png`]: icon,
  }));
}

/** A Psych mod. With its charts in any `folder` but `data`, they are read and not followed. */
function psych(songs, folder) {
  const notes = times(120, (bar) => ({
    sectionNotes: times(12, (at) => [bar * 2000 + at * 125.5, at % 8, 0]),
  }));
  const charts = times(songs, (id) => {
    const [player1, player2] = [id, id + 1].map((it) => `c${it % CHARACTERS}`);
    const chart = JSON.stringify({ song: { player1, player2, stage: "stage", notes } }, null, "\t");
    return Object.fromEntries(
      ["", "-easy", "-hard"].map((end) => [`${folder}/s${id}/s${id}${end}.json`, chart]),
    );
  });
  const week = { hideStoryMode: true, songs: times(songs, (id) => [`s${id}`, "c0"]) };
  const weeks = folder === "data" ? { "weeks/all.json": JSON.stringify(week) } : {};
  return folderOf(Object.assign({ "pack.json": "{}" }, weeks, ...characters(), ...charts))();
}

function addOn(levels) {
  const tiles = `(tilemap (tiles ${times(20_000, (at) => at % 97).join(" ")}))`;
  const objects = times(
    200,
    (at) => `(mrbomb (x ${at}) (sprite "images/creatures/mr_bomb/mr_bomb.sprite"))`,
  );
  const level = `(supertux-level (sector\n${objects.join("\n")}\n${tiles}\n${tiles}))`;
  return folderOf(Object.fromEntries(times(levels, (id) => [`levels/all/${id}.stl`, level])))();
}

const mods = [
  psych(SONGS, "notes"),
  psych(SONGS, "data"),
  psych(10 * SONGS, "data"),
  addOn(SONGS),
  addOn(10 * SONGS),
];
const measured = mods.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, folder] of mods.entries()) {
    const start = performance.now();
    const { errors, warnings } = findings(folder, ".");
    measured[index].push(performance.now() - start);
    if (errors + warnings > 0) throw new Error(`the mod in ${folder} should have no problems`);
  }
}
const [unfollowed, followed, moreCharts, levels, moreLevels] = measured.map(median);
const row = (name, ms, base, most) => [name, ms.toFixed(0), (ms / base).toFixed(2), most];
table(
  ["check", "ms", "× the row above", "Target"],
  [
    [
      `${CHARACTERS} characters and ${3 * SONGS} charts, not followed`,
      unfollowed.toFixed(0),
      "",
      "",
    ],
    row("The same, followed", followed, unfollowed, "2"),
    row("Ten times the charts", moreCharts, followed, "12"),
    [`${SONGS} levels`, levels.toFixed(0), "", ""],
    row("Ten times the levels", moreLevels, levels, "12"),
  ],
);
