// A Psych mod with one stage and one character, whose pixels are easy to work out.

import { png } from "./files.js";

const wall = { type: "sprite", name: "wall", image: "red", x: 0, y: 0, scale: [20, 20] };
const usual = { scroll: [1, 1], color: "FFFFFF", filters: 3, antialiasing: false };
const frame = (index) =>
  `<SubTexture name="idle000${index}" x="0" y="${index}" width="2" height="1"/>`;

/**
 * With the camera on (640, 360), a red square of 20 px is in the screen's corner. The character is
 * 200×100, with its middle 1 px right of its slot and half a pixel below. It is green on its left
 * and blue on its right, and then yellow.
 */
export const stageMod = {
  "mod/stages/s.json": JSON.stringify({
    defaultZoom: 1,
    opponent: [100, 300],
    boyfriend: [800, 300],
    girlfriend: [400, 130],
    objects: [{ ...wall, ...usual }, { type: "gf" }, { type: "dad" }, { type: "boyfriend" }],
  }),
  "mod/characters/c.json": JSON.stringify({
    image: "c",
    scale: 100,
    position: [0, 0],
    no_antialiasing: true,
    animations: [{ anim: "idle", name: "idle", fps: 4 }],
  }),
  "mod/images/red.png": png("R"),
  "mod/images/c.png": png("GB/YY"),
  "mod/images/c.xml": `<TextureAtlas>${frame(0)}${frame(1)}</TextureAtlas>`,
};
