// The Sparrow sample: a sheet of trimmed drawings, the XML that names its frames, and a character.
import { bounds, checkFraming, crop } from "../lib/image.js";
import { encodePng } from "../lib/png.js";
import { characterFile } from "./character.js";
import { BOX, drawBoombox } from "./draw.js";
import { pack } from "./pack.js";
import { ANIMATIONS } from "./poses.js";

function subTexture(name, { x, y, width, height, rotated }, trim) {
  const attributes = {
    name,
    x,
    y,
    width,
    height,
    ...(rotated && { rotated }),
    frameX: -trim.x,
    frameY: -trim.y,
    frameWidth: BOX.width,
    frameHeight: BOX.height,
  };
  const text = Object.entries(attributes).map(([key, value]) => `${key}="${value}"`);
  return `  <SubTexture ${text.join(" ")}/>`;
}

function animationFrames([animation, poses]) {
  const frames = poses.flatMap((pose, i) => {
    const full = checkFraming(drawBoombox(pose), `${animation} drawing ${i}`);
    const trim = bounds(full);
    return Array(pose.hold).fill({ image: crop(full, trim), trim });
  });
  return frames.map((frame, i) => ({ ...frame, name: animation + String(i).padStart(4, "0") }));
}

export function* boomboxFiles() {
  const frames = Object.entries(ANIMATIONS).flatMap(animationFrames);
  const { sheet, rectangles } = pack([...new Set(frames.map(({ image }) => image))]);
  const lines = [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<TextureAtlas imagePath="boombox.png">',
    ...frames.map(({ name, image, trim }) => subTexture(name, rectangles.get(image), trim)),
    "</TextureAtlas>",
  ];
  yield ["boombox.xml", `${lines.join("\n")}\n`];
  yield ["boombox.json", characterFile()];
  yield ["boombox.png", encodePng(sheet, 96)];
}
