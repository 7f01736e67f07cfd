// The files that the manual's pictures are taken with. All are made from the samples.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { folderOf, samples } from "../../tests/support/files.js";
import { drawBoombox } from "../samples/boombox/draw.js";
import { ANIMATIONS } from "../samples/boombox/poses.js";
import { blank, paste } from "../samples/lib/image.js";

const read = (path) => readFileSync(join(samples, path));
const png = (image) => PNG.sync.write({ ...image, data: Buffer.from(image.data) });
const json = (value) => JSON.stringify(value, null, 2);

/** The PNG and XML files of a sample's folder, as entries of the folder `to`. */
const art = (from, to) =>
  readdirSync(join(samples, from))
    .filter((name) => /\.(png|xml)$/.test(name))
    .map((name) => [`${to}/${name}`, read(`${from}/${name}`)]);

/** A Psych mod with one song. `change` is given its opponent, to spoil it. */
function mod(folder, change = () => {}) {
  const character = () => JSON.parse(read("sparrow/boombox.json"));
  const opponent = character();
  change(opponent);
  const song = { player1: "boombox-player", player2: "boombox", stage: "rooftop", notes: [] };
  const poses = character().animations;
  const misses = poses.slice(1).map((pose) => ({ ...pose, anim: `${pose.anim}miss` }));
  return [
    ...art("sparrow", "images/characters"),
    ...art("stage", "images"),
    ["characters/boombox.json", json(opponent)],
    ["characters/boombox-player.json", json({ ...character(), animations: [...poses, ...misses] })],
    ["stages/rooftop.json", read("stage/rooftop.json")],
    ["data/tune/tune.json", json({ song })],
    ["pack.json", json({ name: "Rooftop Jam" })],
  ].map(([path, bytes]) => [`${folder}/${path}`, bytes]);
}

/** The sprout, with a row for walking and one for being squished. */
function strip() {
  const image = blank(5 * 96, 2 * 96);
  for (const [row, name] of ["walk", "squished"].entries()) {
    for (let column = 0; column < 5; column++) {
      paste(image, PNG.sync.read(read(`supertux/${name}-${column}.png`)), column * 96, row * 96);
    }
  }
  return png(image);
}

const drawings = Object.entries(ANIMATIONS).flatMap(([name, poses]) =>
  poses.map((pose, at) => [
    `boombox/${name.replace("sing ", "")}${String(at + 1).padStart(4, "0")}.png`,
    png(drawBoombox(pose)),
  ]),
);

/** Gives the path of one of them. */
export const input = folderOf(
  Object.fromEntries([
    ...mod("rooftop-jam"),
    ...mod("broken/rooftop-jam", (character) => {
      character.image = "characters/Boombox";
      character.animations[3].name = "sing upp";
    }),
    ...mod("unaligned/rooftop-jam", ({ animations }) => {
      for (const [at, pose] of animations.entries())
        pose.offsets = [at % 2 ? 70 : -25 * at, 15 * at];
    }),
    ...drawings,
    ["sprout.png", strip()],
  ]),
);
