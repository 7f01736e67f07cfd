// Builds the knight from solids. Units are pixels; y is up and he faces +z.
// The shield is on the side nearer the camera in every stored facing, so it can be drawn last.
import { CORAL, CREAM, GOLD, INK, PLUM, STEEL, TEAL } from "../lib/palette.js";
import { ball, blade, block, drum, rod, shieldOutline, shieldPlate, trail } from "./shapes.js";
import { length, place } from "./space.js";

const { abs, max } = Math;
const unlit = (colour) => ({ light: colour, base: colour, shade: colour });
const [DARK, GLOW] = [unlit(INK), unlit(CREAM.base)];

/** `paint` is a set of tones, or picks one from a point. Parts in one `group` share an outline. */
const part = (space, shape, paint, group) => ({ space, shape, paint, group });

const EYES = {
  open: (x, y) => length(x / 2.1, y / 3.1) < 1,
  fierce: (x, y) => length(x / 2.5, y / 3.1) < 1 && y < 0.5 + x * 0.55,
  shut: (x, y) => abs(x) < 2.7 && abs(y + 0.5) < 0.8,
  out: (x, y) => abs(abs(x) - abs(y)) < 1 && length(x, y) < 3.6,
};

const helmetPaint = (eyes) => (x, y, z) => {
  const around = abs(Math.atan2(x, z)) * 16;
  const visor = length(max(around - 11.5, 0), y + 0.5) - 5.2;
  if (visor < 0) return EYES[eyes](around - 7, y + 0.5) ? GLOW : DARK;
  if (visor < 1.9 || (abs(x) < 2 && y > 0)) return GOLD;
  return STEEL;
};

/** A curling chain of beads, swelling and then tapering to a point. */
function feather(root, [lift, sway]) {
  const group = Symbol("feather");
  let link = root;
  return [2.2, 3, 3.7, 4.2, 4.5, 4.6, 4.5, 4.2, 3.8, 3.2, 2.5, 1.8].map((radius) => {
    link = place(link, [0, 1.8, 0], [-11 + lift * 0.3, 0, sway * 0.4]);
    return part(link, rod([0, 1.8, 0], radius * 0.88), CORAL, group);
  });
}

function head(torso, { nod, eyes, plume }) {
  const neck = place(torso, [0, 17, 0], nod);
  const helmet = place(neck, [0, 13, 1]);
  const parts = [part(helmet, drum(15.5, 14, 10.5, 0.06), helmetPaint(eyes))];
  for (const side of [-1, 1]) {
    parts.push(part(place(helmet, [side * 15.5, -1, -3], [0, 0, 90]), drum(3.6, 1.6, 1.2), GOLD));
  }
  const socket = place(helmet, [0, 14, 0], [-12, 0, 0]);
  return [
    ...parts,
    part(socket, drum(3.4, 2.5, 1), GOLD),
    ...feather(place(socket, [0, 2, 0], [-8, 0, 0]), plume),
    ...feather(place(socket, [1, 2, -1], [-6, 0, -40]), plume),
    ...feather(place(socket, [-1, 2, -1], [-6, 0, 40]), plume),
  ];
}

function arm(torso, side, hand) {
  const shoulder = [side * 11.5, 13, 0];
  const reach = hand.map((value, i) => value - shoulder[i]);
  return [
    part(place(torso, shoulder), ball(5.2), TEAL),
    part(place(torso, shoulder), rod(reach, 3), TEAL),
    part(place(torso, hand), ball(4), STEEL),
  ];
}

function leg(root, hips, side, [lift, forward, pitch]) {
  const ankle = [side * 6.2, 3.6 + lift, forward];
  const reach = [hips[0] + side * 5 - ankle[0], hips[1] - ankle[1], hips[2] - ankle[2]];
  const boot = place(place(root, ankle, [pitch, side * 10, 0]), [0, 0, 1.8]);
  return [
    part(place(root, ankle), rod(reach, 3.2), PLUM),
    part(boot, block(4.4, 3.6, 6.4, 3.3), STEEL),
  ];
}

function trunk(torso, { cape }) {
  const tunic = (x, y, z) => {
    if (z > 0 && length(x, y + 1.5) < 3.4) return GOLD;
    if (abs(y + 1.5) < 1.3) return PLUM;
    if (y < -9.2) return PLUM;
    return y < -7 ? GOLD : TEAL;
  };
  const cloth = place(
    place(torso, [0, 16, -8.5], [cape, 0, 0]),
    [0, -8.5, 0],
    undefined,
    [1, 1, 0.24],
  );
  return [
    part(place(torso, [0, 8, 0], undefined, [1, 1, 0.88]), drum(11, 9.5, 4, 0.14), tunic),
    part(place(torso, [0, 16, 0]), drum(10.5, 2.4, 2.3), CORAL),
    part(cloth, drum(10.5, 9.5, 3, 0.3), (x, y) => (y < -7 ? GOLD : CORAL)),
  ];
}

function sword(torso, { swordHand, swordTurn, swish }) {
  const grip = place(torso, swordHand, swordTurn);
  const flat = place(grip, [0, 0, 0], [0, 40, 0]);
  const parts = [
    part(place(flat, [0, -5.5, 0]), ball(2.3), GOLD),
    part(place(flat, [0, 5, 0]), block(2.2, 1.7, 7, 1.6), GOLD),
    part(place(flat, [0, 19, 0]), blade(13, 4), STEEL),
  ];
  return swish ? [...parts, part(grip, trail(31), unlit(TEAL.light))] : parts;
}

function shield(torso, { shieldHand, shieldTurn }) {
  const paint = (x, y, z) => {
    if (shieldOutline(x, y) > -2.1) return GOLD;
    if (z + x * x * 0.02 < 0) return PLUM;
    const star = Math.sqrt(abs(x) / 7) + Math.sqrt(abs(y) / 8.5) < 1.12;
    return star ? CREAM : CORAL;
  };
  const space = place(
    place(torso, shieldHand, shieldTurn),
    [0, 1, 5.4],
    undefined,
    [0.88, 0.88, 1],
  );
  return [part(space, shieldPlate, paint)];
}

/** The parts of each layer, in the space `world`. */
export function buildWarden(world, pose) {
  const { at, topple, stretch, hips, twist } = pose;
  const root = place(world, at, [topple, 0, 0], [stretch ** -0.5, stretch, stretch ** -0.5]);
  const waist = [hips[0], hips[1] + 2, hips[2]];
  const torso = place(root, waist, twist);
  return {
    body: [
      ...trunk(torso, pose),
      ...head(torso, pose),
      ...arm(torso, 1, pose.swordHand),
      ...arm(torso, -1, pose.shieldHand),
      ...leg(root, waist, 1, pose.swordFoot),
      ...leg(root, waist, -1, pose.shieldFoot),
    ],
    sword: sword(torso, pose),
    shield: shield(torso, pose),
  };
}
