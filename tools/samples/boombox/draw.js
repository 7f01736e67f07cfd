// Draws the boombox robot. The origin is on the ground between its feet.
import { CORAL, CREAM, GOLD, INK, STEEL, TEAL } from "../lib/palette.js";
import { fill, group, hose, line, oval, rasterise, slab, solid } from "../lib/svg.js";
import { face } from "./face.js";

export const BOX = { width: 400, height: 330 };
const OUTLINE = 4.5;

/** Where a point on the cabinet ends up in this pose. */
function onCabinet({ at, tilt, stretch }, x, y) {
  const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180)];
  const [u, v] = [x * stretch ** -0.7, y * stretch];
  return [at[0] + u * cos - v * sin, at[1] + u * sin + v * cos];
}

/** A ribbed limb that bows sideways as its ends come closer than `length`. */
function limb([x0, y0], [x1, y1], length, side) {
  const span = Math.hypot(x1 - x0, y1 - y0);
  const bow = (side * 0.6 * Math.sqrt(Math.max(length ** 2 - span ** 2, 60))) / span;
  const [x, y] = [(x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow];
  const path = `M${x0} ${y0}Q${x} ${y} ${x1} ${y1}`;
  const ribs = `<g stroke-linecap="butt" stroke-dasharray="2.5 7">${line(path, STEEL.shade, 11)}</g>`;
  return { art: hose(path, STEEL.base, 11, 4) + ribs, heading: Math.atan2(y1 - y, x1 - x) };
}

function leg(pose, side, [x, lift, turn]) {
  const shoe = group(
    `translate(${x} ${-lift}) scale(${side} 1) rotate(${turn} ${turn > 0 ? 36 : -16} 0)`,
    solid("M-17 -6C-20 -24 -14 -31 0 -31C12 -31 13 -23 22 -22C36 -21 41 -14 40 -6Z", TEAL, 4, 4),
    line("M11 -22l-4 5M20 -19l-3 5", CREAM.base, 3),
    fill(slab(11, -5, 62, 10, 5), CREAM.base, 4),
  );
  const radians = (turn * Math.PI) / 180;
  const [pivot, cos, sin] = [turn > 0 ? 36 : -16, Math.cos(radians), Math.sin(radians)];
  const ankle = [x + side * (pivot - pivot * cos + 22 * sin), -lift - pivot * sin - 22 * cos];
  return limb(onCabinet(pose, side * 32, 54), ankle, 66, side).art + shoe;
}

function arm(pose, side, hand) {
  const { art, heading } = limb(onCabinet(pose, side * 90, 14), hand, 72, -side);
  const mitt = group(
    `translate(${hand}) rotate(${(heading * 180) / Math.PI}) scale(1 ${side})`,
    fill(oval(8, -14, 6.5, 8), GOLD.base, 4),
    solid(slab(11, 0, 29, 28, 12), GOLD, 4, 4, line("M17 -4h8M17 5h8", INK, 2.8)),
    fill(slab(-4, 0, 9, 24, 4), CREAM.base, 3.5),
  );
  return { art, mitt };
}

function cabinet(pose) {
  const { at, tilt, stretch, whip, handle } = pose;
  const tip = [66 + whip, -118 + whip ** 2 / 110];
  const top = -86 - handle;
  const skew = whip * 0.2;
  const grip = `M-48 -58L${skew - 46} ${top + 12}q0 -12 12 -12h54q12 0 12 12L34 -58`;
  const keys = [-26, -7, 12].map((x, i) =>
    fill(slab(x, -64 + (i === 1 ? 3 * pose.thump : 0), 14, 16, 3), i ? CREAM.base : GOLD.base, 3.5),
  );
  const shine = line("M-88 -30Q-89 -52 -76 -55", CORAL.light, 4.5);
  return group(
    `translate(${at}) rotate(${tilt}) scale(${stretch ** -0.7} ${stretch})`,
    hose(`M62 -58Q63 -92 ${tip}`, STEEL.base, 3.5, 3),
    solid(oval(...tip, 9), GOLD, 4, 3),
    hose(grip, STEEL.base, 8, 4),
    ...keys,
    solid(slab(0, 0, 192, 124, 26), CORAL, OUTLINE + 0.5, 9, shine),
    face(pose),
  );
}

function note([x, y, size, turn]) {
  const quaver =
    "M3 8V-20Q5 -12 13 -10Q21 -7 17 3Q15 -4 8 -4V12C8 24 -13 26 -13 15C-13 8 -3 5 3 8Z";
  return group(
    `translate(${x} ${y}) rotate(${turn}) scale(${size})`,
    fill(quaver, TEAL.light, 3.2),
  );
}

export function drawBoombox(pose) {
  const arms = [arm(pose, -1, pose.leftHand), arm(pose, 1, pose.rightHand)];
  const figure = group(
    `translate(${BOX.width / 2} ${BOX.height - 6}) scale(0.95)`,
    leg(pose, -1, pose.leftFoot),
    leg(pose, 1, pose.rightFoot),
    ...arms.map(({ art }) => art),
    cabinet(pose),
    ...arms.map(({ mitt }) => mitt),
    pose.note ? note(pose.note) : "",
  );
  return rasterise(BOX.width, BOX.height, figure);
}
