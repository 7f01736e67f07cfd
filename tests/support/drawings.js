// An artist's folder of frames: a figure on two unlike shoes, cropped differently in each pose.

import { png } from "./files.js";

/** Pixels along the side of each letter. */
export const CELL = 20;

/** Its body has a colour for each pose. Only its shoes are red and black. */
export const DRAWINGS = {
  idle: ".GGG./.GGG./.GGG./.GGG./.GGG./.W.W./.W.W./RR.KK",
  left: "BBB..../BBB..../.BBB.../..BBB../...W.W./...W.W./..RR.KK",
  down: "YYYYY./YYYYY./.W.W../RR.KK./......",
  up: "..CCC../..CCC../..CCC../..CCC../..CCC../..CCC../..W.W../..W.W../.RR.KK.",
  right: "....MMM/...MMM./..MMM../.MMM.../.W.W.../.W.W.../RR.KK..",
};

/** `{ path: content }`, with two frames for each pose. `names` gives a pose another name. */
export function drawings(folder, names = {}) {
  const frames = Object.entries(DRAWINGS).flatMap(([pose, art]) =>
    [1, 2].map((number) => [`${folder}/${names[pose] ?? pose}000${number}.png`, png(art, CELL)]),
  );
  return Object.fromEntries(frames);
}

/** The offset in Psych that puts a pose's red shoe on the idle's, for an opponent. */
export function plantedOffset(pose) {
  const shoe = (art) => {
    const rows = art.split("/");
    const y = rows.findIndex((row) => row.includes("R"));
    return [rows[y].indexOf("R"), y];
  };
  const [own, idle] = [shoe(DRAWINGS[pose]), shoe(DRAWINGS.idle)];
  return [0, 1].map((axis) => (own[axis] - idle[axis]) * CELL);
}

/** A Psych mod whose character has every offset at zero. */
export function unalignedMod() {
  const poses = Object.entries(DRAWINGS).map(([name, art]) => [name, art.split("/")]);
  const rows = poses.flatMap(([, own]) => own.map((row) => row.padEnd(7, ".")));
  let top = 0;
  const frames = poses.map(([name, own]) => {
    const [y, width, height] = [top, own[0].length * CELL, own.length * CELL];
    top += height;
    return `<SubTexture name="${name}0000" x="0" y="${y}" width="${width}" height="${height}"/>`;
  });
  const animations = poses.map(([name]) => {
    const anim = name === "idle" ? name : `sing${name.toUpperCase()}`;
    return { anim, name, fps: 24, offsets: [0, 0] };
  });
  const character = { image: "characters/kit", scale: 1, position: [0, 0], animations };
  return {
    "mod/characters/kit.json": JSON.stringify(character),
    "mod/images/characters/kit.xml": `<TextureAtlas>${frames.join("")}</TextureAtlas>`,
    "mod/images/characters/kit.png": png(rows.join("/"), CELL),
  };
}
