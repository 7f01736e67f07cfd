// The stage sample: a Psych Engine stage with parallax and an animated prop, for the boombox.
import { blank, paste } from "../lib/image.js";
import { GOLD } from "../lib/palette.js";
import { encodePng } from "../lib/png.js";
import { lights, LIGHTS, moon, plant, roof, sky, skyline, speaker } from "./draw.js";

function prop(name, image, [x, y], scroll, more) {
  const looks = { scale: [1, 1], scroll: [scroll, scroll], color: "FFFFFF", filters: 3 };
  return { type: "sprite", name, image, x, y, ...looks, ...more };
}

const twinkle = { anim: "twinkle", name: "lights", fps: 3, loop: true, indices: [], offsets: null };
const lit = { type: "animatedSprite", animations: [twinkle] };

// The slots suit characters of the game's usual height, as Psych's own stages do.
const STAGE = {
  directory: "",
  defaultZoom: 0.85,
  boyfriend: [796, -47],
  girlfriend: [288, -57],
  opponent: [56, -47],
  hide_girlfriend: false,
  camera_boyfriend: [-100, -40],
  camera_girlfriend: [0, -40],
  camera_opponent: [50, -40],
  camera_speed: 1,
  objects: [
    prop("sky", "sky", [-360, -160], 0, { scale: [50, 4] }),
    prop("moon", "moon", [-110, -50], 0.1),
    prop("far", "far", [-460, 110], 0.3),
    prop("near", "near", [-460, 130], 0.6),
    prop("roof", "roof", [-560, 440], 1),
    prop("lightsLeft", "lights", [-260, 20], 0.9, lit),
    prop("lightsRight", "lights", [640, 20], 0.9, lit),
    prop("speakerLeft", "speaker", [-190, 330], 1),
    prop("speakerRight", "speaker", [1250, 330], 1, { flipX: true }),
    { type: "gf" },
    { type: "dad" },
    { type: "boyfriend" },
    prop("plant", "plant", [-380, 520], 1.3),
  ],
};

function* lightFiles() {
  const { width, height, frames } = LIGHTS;
  const sheet = blank(width, height * frames);
  const lines = Array.from({ length: frames }, (_, at) => {
    paste(sheet, lights(at), 0, at * height);
    return `  <SubTexture name="lights000${at}" x="0" y="${at * height}" width="${width}" height="${height}"/>\n`;
  });
  yield ["lights.png", encodePng(sheet, 48)];
  yield ["lights.xml", `<TextureAtlas imagePath="lights.png">\n${lines.join("")}</TextureAtlas>\n`];
}

export function* rooftopFiles() {
  const onOneLine = (list) => `[${JSON.parse(list).join(", ")}]`;
  yield [
    "rooftop.json",
    `${JSON.stringify(STAGE, null, 2).replace(/\[[-\d.,\s]+\]/g, onOneLine)}\n`,
  ];
  yield ["sky.png", encodePng(sky(), 255)];
  const far = skyline({ colour: "#6d3f86", light: "#c77ba0", count: 15, seed: 3 });
  const near = skyline({ colour: "#3b2c66", light: GOLD.light, count: 10, seed: 40 });
  const images = { moon: moon(), far, near, roof: roof(), speaker: speaker(), plant: plant() };
  for (const [name, image] of Object.entries(images)) yield [`${name}.png`, encodePng(image, 32)];
  yield* lightFiles();
}
