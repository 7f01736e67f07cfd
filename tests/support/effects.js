// An Animate atlas with a labelled frame for each effect, on art in which any slip shows.

import { encodePng } from "./files.js";

/** How far the canvas may be from the raster: the mean difference of a channel, out of 255. */
export const EFFECTS_TOLERANCE = 1.5;

const SIDE = 64;

/** A disc of smooth colours, with a half-clear rim. */
const disc = (x, y) => {
  const distance = Math.hypot(x - 31.5, y - 31.5);
  return distance > 30 ? [0, 0, 0, 0] : [4 * x, 4 * y, 255 - 3 * x, distance > 24 ? 140 : 255];
};
const bands = (x, y) => [x & 16 ? 220 : 40, 3 * y, 150, y & 16 ? 255 : 200];
const sheet = Array.from({ length: 2 * SIDE * SIDE }, (_, at) => {
  const [x, y] = [at % (2 * SIDE), Math.floor(at / (2 * SIDE))];
  return x < SIDE ? disc(x, y) : bands(x - SIDE, y);
});

const piece = (name, x = 0, y = 0) => ({ ASI: { N: name, MX: [1, 0, 0, 1, x, y] } });
const clip = (fields, name = "disc") => ({ SI: { SN: name, ST: "MC", ...fields } });
const timeline = (...layers) => ({ L: layers });
const layer = (elements, fields) => ({ ...fields, FR: [{ I: 0, DU: 1, E: elements }] });
const shade = { BLX: 8, BLY: 8, Q: 2, STR: 150, C: "#FF8000", D: 6, AL: 40 };
const blends = { add: 0, darken: 2, difference: 3, hardlight: 5, invert: 6, lighten: 8 };
Object.assign(blends, { multiply: 9, overlay: 11, screen: 12, subtract: 14 });

/** The elements of each frame. */
const frames = {
  tint: [clip({ C: { M: "T", TC: "#00FF00", TM: 0.5 } })],
  brightness: [clip({ C: { M: "CBRT", BRT: -0.4 } })],
  advanced: [clip({ C: { M: "AD", RM: 0.3, GO: 90, AM: 0.8, AO: -30 } })],
  mask: [clip({}, "masked")],
  blur: [clip({ F: { BLF: { BLX: 7, BLY: 4, Q: 1 } } })],
  "wide blur": [clip({ F: { BLF: { BLX: 60, BLY: 13, Q: 3 } } })],
  "adjust colour": [clip({ F: { ACF: { H: 70, SAT: -30, CT: 20, BRT: 10 } } })],
  glow: [clip({ F: { GF: shade } })],
  "inner glow": [clip({ F: { GF: { ...shade, IN: true } } })],
  shadow: [clip({ F: { DSF: shade } })],
  bevel: [clip({ F: { BF: shade } })],
  nested: [clip({ MX: [0.8, 0.6, -0.6, 0.8, 30.5, 0], F: { GF: shade } }, "masked")],
  ...Object.fromEntries(
    Object.entries(blends).map(([name, B]) => [name, [piece("bands", 20, 10), clip({ B })]]),
  ),
};

export const EFFECTS = Object.keys(frames);

export const effects = {
  "effects/spritemap1.png": encodePng(sheet.flat(), 2 * SIDE, SIDE),
  "effects/spritemap1.json": JSON.stringify({
    ATLAS: {
      SPRITES: ["disc", "bands"].map((name, index) => ({
        SPRITE: { name, x: index * SIDE, y: 0, w: SIDE, h: SIDE },
      })),
    },
  }),
  "effects/Animation.json": JSON.stringify({
    MD: { FRT: 24 },
    AN: {
      SN: "every effect",
      TL: timeline({ FR: EFFECTS.map((N, I) => ({ N, I, DU: 1, E: frames[N] })) }),
    },
    SD: {
      S: [
        { SN: "disc", TL: timeline(layer([piece("disc")])) },
        {
          SN: "masked",
          TL: timeline(
            layer([piece("disc", 12, 0)], { LN: "window", LT: "Clp" }),
            layer([piece("bands")], { Clpb: "window" }),
          ),
        },
      ],
    },
  }),
};
