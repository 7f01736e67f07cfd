// The knight's actions. Turns are [pitch forward, yaw, roll] in degrees, hands are points on the
// torso's axes, a foot is [lift, forward, pitch] and the plume is [lift, sway].
import { cycle, wave } from "../lib/motion.js";

const REST = {
  at: [0, 0, 0],
  topple: 0,
  stretch: 1,
  hips: [0, 12, 0],
  twist: [0, 0, 0],
  nod: [-8, 0, 0],
  eyes: "open",
  plume: [0, 0],
  cape: 14,
  swordHand: [18, 6, 8],
  swordTurn: [32, 0, -16],
  swish: false,
  shieldHand: [-15, 6, 5],
  shieldTurn: [-8, -48, 0],
  swordFoot: [0, 0, 0],
  shieldFoot: [0, 0, 0],
};

// Facing northeast, the helmet would hide the sword, so some poses hold it differently there.
const swordAside = (swing) => ({ swordHand: [20, 7, 1], swordTurn: [swing - 10, 0, -32] });

const standing = cycle(4, (t) => ({
  stretch: 1 + 0.025 * wave(t),
  nod: [-8 + 2 * wave(t, 0.25), 0, 0],
  plume: [-4 * wave(t, 0.25), 0],
  cape: 15 + 4 * wave(t, 0.25),
  swordHand: [18, 6 + 0.7 * wave(t, 0.25), 8],
  swordTurn: [32 + 3 * wave(t, 0.25), 0, -16],
  shieldHand: [-15, 6 + 0.7 * wave(t, 0.25), 5],
  northeast: swordAside(3 * wave(t, 0.25)),
}));

const STEP = [
  [1.5, 8, -22],
  [0, 4, 0],
  [0, 0, 0],
  [0, -4, 0],
  [2.5, -8, 28],
  [5, -8, 50],
  [5, 0, 15],
  [5, 8, -30],
];
const walking = cycle(8, (t, i) => {
  const stride = wave(t, -0.25);
  return {
    hips: [1.2 * wave(t), [12.5, 11, 13, 14.5][i % 4], 0],
    stretch: [1, 0.96, 1.01, 1.03][i % 4],
    twist: [6, 9 * stride, -3 * wave(t)],
    nod: [-12 + [-1, 3, 2, -2][i % 4], -7 * stride, 2 * wave(t, 0.15)],
    plume: [[9, 4, -5, 0][i % 4], 5 * wave(t, 0.2)],
    cape: [38, 32, 20, 27][i % 4],
    swordHand: [18, 6.5, 8 - 1.5 * stride],
    swordTurn: [32 + 6 * wave(t, -0.1), 0, -16],
    shieldHand: [-15, 6.5, 4 + 2.5 * stride],
    northeast: swordAside(-6 + 6 * wave(t, -0.1)),
    swordFoot: STEP[i],
    shieldFoot: STEP[(i + 4) % 8],
  };
});

const lunge = { eyes: "fierce", swordFoot: [0, 8, 0], shieldFoot: [1.5, -7, 22] };
const guard = { shieldHand: [-16, 8, 1], shieldTurn: [-14, -55, 0] };

const chop = [
  {
    eyes: "fierce",
    stretch: 0.93,
    twist: [-4, 20, 0],
    nod: [0, -16, 0],
    swordHand: [21, 17, 2],
    swordTurn: [-20, 0, -16],
  },
  {
    eyes: "fierce",
    stretch: 1.08,
    hips: [0, 14, -2],
    twist: [-14, 26, 4],
    nod: [4, -20, 0],
    plume: [-8, 0],
    cape: 4,
    swordHand: [20, 26, 0],
    swordTurn: [-48, -14, -8],
    swordFoot: [5, 5, -25],
  },
  {
    ...lunge,
    ...guard,
    stretch: 0.92,
    hips: [0, 11, 1],
    twist: [16, -16, 0],
    nod: [-16, 12, 0],
    plume: [16, 0],
    cape: 48,
    swordHand: [16, 11, 8],
    swordTurn: [80, 22, 0],
    swish: true,
    northeast: { swordHand: [13, 11, 11], swordTurn: [76, -4, 0] },
  },
  {
    ...lunge,
    stretch: 0.98,
    hips: [0, 11.5, 2],
    twist: [9, -8, 0],
    nod: [-7, 6, 0],
    plume: [7, 0],
    cape: 26,
    swordHand: [17, 6, 10],
    swordTurn: [76, 16, 0],
    northeast: { swordHand: [14, 6, 12], swordTurn: [80, -14, 0] },
  },
];

const thrust = [
  {
    eyes: "fierce",
    hips: [0, 11.5, -2],
    twist: [0, 22, 0],
    nod: [-6, -20, 0],
    swordHand: [19, 8, 1],
    swordTurn: [70, -16, 0],
  },
  {
    eyes: "fierce",
    stretch: 0.9,
    hips: [0, 11, -5],
    twist: [-6, 40, 0],
    nod: [2, -36, 0],
    plume: [-7, 5],
    cape: 6,
    swordHand: [19, 9, -2],
    swordTurn: [90, -36, 0],
    shieldHand: [-18, 8, 1],
    shieldTurn: [0, -62, 0],
  },
  {
    ...lunge,
    ...guard,
    stretch: 1.03,
    hips: [0, 11.5, 4],
    twist: [14, -26, 0],
    nod: [-22, 24, 0],
    plume: [14, -6],
    cape: 56,
    swordHand: [18, 12, 7],
    swordTurn: [70, 34, 0],
    northeast: { swordHand: [16, 10, 9], swordTurn: [74, 8, 0] },
  },
  {
    ...lunge,
    hips: [0, 11.5, 3],
    twist: [8, -12, 0],
    nod: [-8, 10, 0],
    plume: [4, 4],
    cape: 30,
    swordHand: [18, 9, 8],
    swordTurn: [60, 18, 0],
    northeast: { swordHand: [15, 8, 10], swordTurn: [72, -8, 0] },
  },
];

const sprawled = {
  eyes: "out",
  cape: 0,
  nod: [14, 0, 0],
  swordHand: [21, 11, -4],
  shieldHand: [-20, 8, -3],
  shieldTurn: [0, -22, 16],
};
const falling = [
  {
    eyes: "shut",
    stretch: 0.9,
    twist: [-12, 0, 0],
    nod: [6, 0, 6],
    plume: [12, 0],
    swordHand: [19, 11, 8],
    shieldHand: [-16, 10, 6],
    northeast: swordAside(10),
  },
  {
    eyes: "shut",
    at: [0, 4, 10],
    topple: -36,
    stretch: 1.07,
    nod: [8, 0, 0],
    plume: [20, 0],
    cape: 2,
    swordHand: [21, 15, 6],
    swordTurn: [34, 0, -26],
    shieldHand: [-19, 14, 5],
    swordFoot: [3, 6, -30],
  },
  {
    ...sprawled,
    eyes: "shut",
    at: [0, 10, 26],
    topple: -86,
    stretch: 0.94,
    plume: [22, 0],
    swordHand: [21, 12, 4],
    swordTurn: [30, 0, -26],
    swordFoot: [4, 9, -40],
    shieldFoot: [3, 7, -30],
  },
  {
    ...sprawled,
    at: [0, 15, 27],
    topple: -90,
    nod: [24, 0, 0],
    plume: [2, 8],
    swordTurn: [10, 0, -28],
    swordFoot: [1, 5, -20],
    shieldFoot: [2, 8, -30],
  },
  {
    ...sprawled,
    at: [0, 10, 27],
    topple: -88,
    nod: [16, -14, 0],
    plume: [14, 14],
    swordTurn: [-4, 0, -24],
    swordFoot: [0, -3, 0],
    shieldFoot: [0, -2, -10],
  },
];

const action = (name, fps, poses) => ({
  name,
  fps,
  poses: poses.map((pose) => ({ ...REST, ...pose })),
});

export const ACTIONS = [
  action("Standing1", 5, standing),
  action("Walking", 12, walking),
  action("Attacking1", 8, chop),
  action("Attacking2", 8, thrust),
  action("Falling", 10, falling),
];
