// A small Psych mod with a stage in plain colours, and a way to look at the game's screen.

import { COLOURS, png } from "./files.js";
import { stage } from "./page.js";

const frame = (name, y) =>
  `<SubTexture name="${name}0000" x="0" y="${y}" width="100" height="100"/>`;
const pose = (anim, name) => ({ anim, name, fps: 24, loop: false, offsets: [0, 0], indices: [] });

export const IMP = JSON.stringify({
  image: "characters/imp",
  scale: 1,
  position: [0, 0],
  camera_position: [0, 0],
  animations: [pose("idle", "rest"), pose("singLEFT", "left")],
});

/**
 * The camera aims 150 right of the opponent's middle and 100 above it, which here is (640, 360).
 * So while it follows the opponent, the world and the game's screen are the same.
 */
export const YARD = `{\r
\t"defaultZoom": 1,\r
\t"opponent": [440, 410], "boyfriend": [900,410], "girlfriend": [100, 500],\r
\t"objects": [\r
\t\t{"type": "sprite", "name": "crate", "image": "crate", "x": 200, "y": 100.0,\r
\t\t "scale": [1, 1], "scroll": [1, 1], "alpha": 1, "angle": 0, "color": "FFFFFF", "filters": 3},\r
\t\t{"type": "gf"}, {"type": "dad"}, {"type": "boyfriend"}\r
\t]\r
}\r
`;

/** Each picture is 100 pixels a side. The imp is green, and yellow when it sings left. */
export const yardMod = {
  "yard/pack.json": "{}",
  "yard/stages/yard.json": YARD,
  "yard/characters/imp.json": IMP,
  "yard/images/crate.png": png("R", 100),
  "yard/images/pond.png": png("B", 100),
  "yard/images/characters/imp.png": png("G/Y", 100),
  "yard/images/characters/imp.xml": `<TextureAtlas>${frame("rest", 0)}${frame("left", 100)}</TextureAtlas>`,
};

/** Where a point of the game's screen is on the page, while the view fits that screen. */
export async function onScreen(page, [x, y]) {
  // A canvas has no box while the stage's screen is taking its place.
  let box;
  while (!box) box = await stage(page).boundingBox();
  const margin = page.viewportSize().width > 860 ? 32 : 8;
  const zoom = Math.min((box.width - 2 * margin) / 1280, (box.height - 2 * margin) / 720);
  return [box.x + box.width / 2 + (x - 640) * zoom, box.y + box.height / 2 + (y - 360) * zoom];
}

/** The colours at points of the game's screen, in the letters of COLOURS. */
export async function coloursAt(page, ...points) {
  const read = (canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const at = [x - left, y - top].map((it) => it * globalThis.devicePixelRatio);
    return canvas
      .getContext("2d")
      .getImageData(...at, 1, 1)
      .data.join();
  };
  let letters = "";
  for (const point of points) {
    const pixel = await stage(page).evaluate(read, await onScreen(page, point));
    letters += Object.keys(COLOURS).find((key) => COLOURS[key].join() === pixel) ?? "?";
  }
  return letters;
}
