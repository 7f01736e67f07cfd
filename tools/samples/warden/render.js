// Ray-marches parts into a supersampled, cel-shaded, outlined layer with a depth buffer.
import { INK } from "../lib/palette.js";
import { IDENTITY, invert, length, place } from "./space.js";

export const SIZE = 112;
export const ORIGIN = { x: 56, y: 86 };
export const SAMPLES = 3;
export const GRID = SIZE * SAMPLES;
const CAMERA_PITCH = 28;

const LIGHT = [-0.36, 0.68, 0.64];
const OUTLINE = 1.35 * SAMPLES;
const OUTLINE_GAP = 1.6;
const HIT = 0.03;

/** The camera's view of a figure turned `yaw` degrees from facing it. Larger z is nearer. */
export const view = (yaw) =>
  place(place(IDENTITY, [0, 0, 0], [CAMERA_PITCH, 0, 0]), [0, 0, 0], [0, yaw, 0]);

function shade(tones, { distance }, inverse, x, y, z) {
  const here = distance(x, y, z);
  const local = [distance(x + HIT, y, z), distance(x, y + HIT, z), distance(x, y, z + HIT)];
  const normal = [0, 1, 2].map((axis) =>
    local.reduce((sum, value, row) => sum + (value - here) * inverse[row * 4 + axis], 0),
  );
  const lit = normal.reduce((sum, value, i) => sum + value * LIGHT[i], 0) / length(...normal);
  if (lit > 0.94) return tones.light;
  return lit > 0.36 ? tones.base : tones.shade;
}

function march(layer, part) {
  const { space, shape, paint } = part;
  const m = invert(space);
  const reach = (row) => shape.radius * length(space[row], space[row + 1], space[row + 2]);
  const span = (centre, radius) => [
    Math.max(0, Math.floor((centre - radius) * SAMPLES)),
    Math.min(GRID - 1, Math.ceil((centre + radius) * SAMPLES)),
  ];
  const [left, right] = span(ORIGIN.x + space[3], reach(0));
  const [top, bottom] = span(ORIGIN.y - space[7], reach(4));
  const [near, far] = [space[11] + reach(8), space[11] - reach(8)];
  const speed = length(m[2], m[6], m[10]);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const i = row * GRID + column;
      const u = (column + 0.5) / SAMPLES - ORIGIN.x;
      const v = ORIGIN.y - (row + 0.5) / SAMPLES;
      const limit = Math.max(far, layer.depth[i]);
      for (let depth = near; depth > limit;) {
        const x = m[0] * u + m[1] * v + m[2] * depth + m[3];
        const y = m[4] * u + m[5] * v + m[6] * depth + m[7];
        const z = m[8] * u + m[9] * v + m[10] * depth + m[11];
        const distance = shape.distance(x, y, z);
        if (distance < HIT) {
          const tones = typeof paint === "function" ? paint(x, y, z) : paint;
          layer.colour[i] = shade(tones, shape, m, x, y, z);
          layer.depth[i] = depth;
          layer.owner[i] = part.group ?? part;
          break;
        }
        depth -= distance / speed;
      }
    }
  }
}

/** Spreads ink from the edge of each part over whatever lies well behind it. */
function outline({ colour, depth, owner }) {
  const inked = { colour: colour.slice(), depth: depth.slice() };
  const reach = Math.floor(OUTLINE);
  for (let i = 0; i < owner.length; i++) {
    if (!owner[i] || [-1, 1, -GRID, GRID].every((step) => owner[i + step] === owner[i])) continue;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const j = i + dy * GRID + dx;
        if (length(dx, dy) > OUTLINE || owner[j] === owner[i]) continue;
        if (depth[i] > depth[j] + OUTLINE_GAP) {
          inked.colour[j] = INK;
          inked.depth[j] = Math.max(inked.depth[j], depth[i]);
        }
      }
    }
  }
  return inked;
}

export function renderLayer(parts) {
  const layer = {
    colour: Array(GRID * GRID).fill(null),
    depth: new Float32Array(GRID * GRID).fill(-Infinity),
    owner: Array(GRID * GRID).fill(null),
  };
  for (const part of parts) march(layer, part);
  return outline(layer);
}
