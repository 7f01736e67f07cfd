// The scenery of the sample stage: a rooftop at dusk.
import { CORAL, CREAM, GOLD, INK, LEAF, PLUM, TEAL } from "../lib/palette.js";
import { fill, group, line, oval, rasterise, slab, solid } from "../lib/svg.js";

const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}Z`;
/** The same numbers from 0 to 1 on every run. */
const scatter = (index) => (((Math.sin(index * 127.1) * 43758.5) % 1) + 1) % 1;
const times = (count, draw) => Array.from({ length: count }, (_, at) => draw(at)).join("");

/** A narrow strip, which the stage stretches. */
export function sky() {
  const stops = ["#241b4d", "#4b3383", "#b8558f", "#ffa37b"].map(
    (colour, at) => `<stop offset="${at / 3}" stop-color="${colour}"/>`,
  );
  const gradient = `<linearGradient id="g" x2="0" y2="1">${stops.join("")}</linearGradient>`;
  return rasterise(40, 200, gradient + fill(box(0, 0, 40, 200), "url(#g)"));
}

export function moon() {
  const star = (at) =>
    fill(oval(20 + scatter(at) * 1460, 20 + scatter(at + 90) * 300, 2 + (at % 3)), CREAM.base);
  const craters = [oval(1075, 130, 14), oval(1125, 175, 20), oval(1080, 195, 8)];
  const disc = fill(oval(1100, 160, 76), CREAM.base) + fill(craters.join(""), CREAM.shade);
  return rasterise(1500, 340, times(34, star) + disc);
}

/** Towers along the bottom edge, some of whose windows are lit. */
export function skyline({ colour, light, count, seed }) {
  const [width, height] = [2200, 620];
  const pitch = width / count;
  const tower = (at) => {
    const [x, top] = [Math.round(at * pitch), Math.round(40 + scatter(at + seed) * 220)];
    const columns = Math.floor((pitch - 40) / 34);
    const window = (index) => {
      const [left, y] = [
        x + 22 + (index % columns) * 34,
        top + 30 + Math.floor(index / columns) * 44,
      ];
      return scatter(index + 31 * at + seed) < 0.3 ? box(left, y, 14, 20) : "";
    };
    const mast = at % 3 === 1 ? box(x + 40, top - 36, 6, 36) : "";
    const walls = box(x, top, Math.round(pitch) - 12, height) + box(x, 330, 400, height) + mast;
    return fill(walls, colour) + fill(times(6 * columns, window), light);
  };
  return rasterise(width, height, times(count, tower));
}

export function roof() {
  const seam = (at) => `M${at * 220 + 100} 110L${(at - 5) * 330 + 1200} 520`;
  const brick = (at) => box(at * 110 + (at % 2) * 20, 44 + (at % 2) * 26, 64, 14);
  return rasterise(
    2400,
    520,
    fill(box(0, 110, 2400, 410), PLUM.base) +
      line(times(11, seam) + "M0 200H2400M0 340H2400", PLUM.shade, 4) +
      fill(box(-10, 24, 2420, 86), PLUM.shade, 6) +
      fill(times(22, brick), PLUM.base) +
      fill(box(-10, 4, 2420, 24), PLUM.light, 6),
  );
}

export function speaker() {
  const cone = (y, radius) =>
    fill(oval(110, y, radius), INK) + fill(oval(110, y, radius / 2.4), GOLD.base, 5);
  return rasterise(
    220,
    320,
    solid(slab(110, 160, 200, 300, 24), CORAL, 7, 14, cone(84, 38), cone(212, 68)),
  );
}

export const LIGHTS = { width: 900, height: 170, frames: 3 };

/** A string of bulbs, of which every third is bright. */
export function lights(frame) {
  const sag = (x) => 12 + 100 * (1 - ((x - 450) / 450) ** 2);
  const bulb = (at) => {
    const [x, tones] = [50 + at * 100, [GOLD, TEAL, CORAL][at % 3]];
    const isLit = at % LIGHTS.frames === frame;
    const glow = isLit ? `<g opacity="0.3">${fill(oval(x, sag(x) + 22, 32), tones.light)}</g>` : "";
    return glow + fill(oval(x, sag(x) + 22, 12, 17), isLit ? tones.light : tones.shade, 4);
  };
  return rasterise(
    LIGHTS.width,
    LIGHTS.height,
    line("M0 12Q450 212 900 12", INK, 5) + times(9, bulb),
  );
}

export function plant() {
  const leaf = (at) =>
    group(
      `translate(170 250) rotate(${at * 28 - 56})`,
      solid("M0 0C-56 -70 -40 -170 0 -230C40 -170 56 -70 0 0Z", LEAF, 7, 12),
    );
  const pot = solid("M96 240H244L222 380H118Z", TEAL, 7, 12);
  return rasterise(380, 390, group("translate(20 0)", times(5, leaf), pot));
}
