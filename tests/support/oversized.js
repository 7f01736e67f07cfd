// Small files that describe a great deal.

import { png } from "./files.js";

/** One row of 4,000,000 cells. */
export const WIDE_TEXT = "1\n4000000\n1\n1\nred\no\n";

/** An Animate atlas in `a/`. Each frame of its timeline draws `side` symbols of `side` pieces. */
export function crowdedAtlas(frames, side) {
  const row = (make) => Array.from({ length: side }, (_, at) => make(at));
  const timeline = (DU, E) => ({ L: [{ FR: [{ I: 0, DU, E }] }] });
  const symbols = row((x) => ({
    SI: { SN: "s", ST: "G", FF: 0, LP: "LP", MX: [1, 0, 0, 1, x, 0] },
  }));
  const pieces = row((y) => ({ ASI: { N: "0", MX: [1, 0, 0, 1, 0, y] } }));
  const SPRITES = [{ SPRITE: { name: "0", x: 0, y: 0, w: 1, h: 1 } }];
  return {
    "a/Animation.json": JSON.stringify({
      AN: { SN: "main", TL: timeline(frames, symbols) },
      SD: { S: [{ SN: "s", TL: timeline(1, pieces) }] },
      MD: { FRT: 24 },
    }),
    "a/spritemap1.json": JSON.stringify({ ATLAS: { SPRITES }, meta: { image: "spritemap1.png" } }),
    "a/spritemap1.png": png("R"),
  };
}
