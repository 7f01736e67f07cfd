// Solids as signed distance functions, each with the radius of a sphere that contains it.
import { length } from "./space.js";

const { abs, max, min } = Math;

export const ball = (radius) => ({ radius, distance: (x, y, z) => length(x, y, z) - radius });

/** A box with half-sizes w, h, d and rounded edges. */
export const block = (w, h, d, round) => ({
  radius: length(w, h, d),
  distance(x, y, z) {
    const [u, v, t] = [abs(x) - w + round, abs(y) - h + round, abs(z) - d + round];
    return length(max(u, 0), max(v, 0), max(t, 0)) + min(max(u, v, t), 0) - round;
  },
});

/** An upright cylinder with rounded rims, widening downwards by `flare`. */
export const drum = (radius, h, round, flare = 0) => ({
  radius: length(radius + flare * h, h),
  distance(x, y, z) {
    const [u, v] = [length(x, z) - radius + flare * y + round, abs(y) - h + round];
    return (length(max(u, 0), max(v, 0)) + min(max(u, v), 0) - round) * 0.95;
  },
});

/** A rounded rod from the origin to a point. */
export const rod = ([a, b, c], radius) => ({
  radius: length(a, b, c) + radius,
  distance(x, y, z) {
    const t = max(0, min(1, (x * a + y * b + z * c) / (a * a + b * b + c * c)));
    return length(x - a * t, y - b * t, z - c * t) - radius;
  },
});

/** A pointed blade of diamond section, running from -h to h, with its edges along z. */
export const blade = (h, width) => ({
  radius: h + width,
  distance(x, y, z) {
    const section = abs(z) + abs(x) * 2 - width;
    return max(section * 0.44, (section + (y - h + 6) * 0.7) * 0.42, -y - h);
  },
});

/** The trail that a blade of length `reach` leaves when swung about x. */
export const trail = (reach) => ({
  radius: reach + 1,
  distance: (x, y, z) =>
    max(abs(x) - 0.8, length(y, z) - reach, reach - 2 - length(y + 9, z + 1), z, 2 - y),
});

/** Distance to the outline of a flat-topped, pointed shield. */
export const shieldOutline = (x, y) =>
  max(length(abs(x) + 9, min(y - 3, 0)) - 19.5, y - 11 + abs(x) * 0.16);

export const shieldPlate = {
  radius: 17,
  distance: (x, y, z) => max(shieldOutline(x, y), (abs(z + x * x * 0.02) - 1.4) * 0.9),
};
