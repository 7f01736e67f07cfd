// The boombox's animations, as drawings that each `hold` for some frames at 24 fps.
// Left and right are the viewer's. A foot is [x, lift, turn]; a mouth is [width, height].
import { cycle, mix, wave } from "../lib/motion.js";

const REST = {
  at: [0, -136],
  tilt: 0,
  stretch: 1,
  look: [0, 0],
  mouth: [38, 18],
  leftHand: [-126, -80],
  rightHand: [126, -80],
  leftFoot: [-40, 0, 0],
  rightFoot: [40, 0, 0],
};

// Two beats: it drops onto one side, then the other, with hands, handle and aerial trailing.
const idle = cycle(12, (t, i) => {
  const drop = [0.85, 1, 0.5, 0.05, 0, 0.3][i % 6];
  const swing = wave(t, -0.2);
  const hand = (side) => [
    side * (134 + 5 * drop) + 12 * wave(t, -0.1),
    -122 - side * 38 * wave(t, 0.42) + 10 * wave(2 * t, 0.05),
  ];
  return {
    ...REST,
    at: [13 * swing, -144 + 24 * drop],
    tilt: 6 * wave(t, -0.14),
    stretch: 1.05 - 0.14 * drop,
    look: [5 * swing, 1],
    lids: drop > 0.8 ? 0.22 : 0,
    mouth: [36 + 6 * drop, 23],
    thump: drop,
    beat: t,
    whip: 22 * wave(t, 0.06),
    handle: -5 * wave(2 * t, 0.1),
    leftHand: hand(-1),
    rightHand: hand(1),
    leftFoot: [-40, 0, -24 * Math.max(0, wave(t, 0.1))],
    rightFoot: [40, 0, -24 * Math.max(0, wave(t, 0.6))],
    hold: 2,
  };
});

// How far into the pose each drawing is, and how far the loose parts have swung.
const STRIKE = [
  { amount: 0.55, trail: -1, hold: 1 },
  { amount: 1.16, trail: -0.4, hold: 2 },
  { amount: 1.04, trail: 1, hold: 2 },
  { amount: 0.96, trail: -0.25, hold: 2 },
  { amount: 1, trail: 0.3, hold: 5 },
];

function sing(target, { lids, whip, handle, note }) {
  return STRIKE.map(({ amount, trail, hold }, i) => {
    const blended = Object.entries(target).map(([key, to]) => [key, mix(REST[key], to, amount)]);
    const flight = [0, 0, 0.6, 0.9, 1][i];
    return {
      ...REST,
      ...Object.fromEntries(blended),
      lids,
      thump: [0.2, 1.4, 0.7, 0.2, 0.5][i],
      beat: i * 0.17,
      whip: whip * trail,
      handle: handle * trail,
      note: i > 0 && [...mix(...note, flight), [0, 0.6, 1.2, 1.05, 1.1][i], 14 * trail],
      hold,
    };
  });
}

const left = sing(
  {
    at: [-30, -134],
    tilt: -13,
    look: [-9, -1],
    mouth: [30, 34],
    leftHand: [-168, -150],
    rightHand: [104, -204],
    leftFoot: [-58, 0, 0],
    rightFoot: [46, 0, 28],
  },
  {
    lids: 0,
    whip: -30,
    handle: 3,
    note: [
      [-152, -200],
      [-172, -236],
    ],
  },
);

const down = sing(
  {
    at: [0, -98],
    stretch: 0.8,
    look: [0, 8],
    mouth: [44, 30],
    leftHand: [-150, -50],
    rightHand: [150, -50],
    leftFoot: [-62, 0, -10],
    rightFoot: [62, 0, -10],
  },
  {
    lids: 0.3,
    whip: 32,
    handle: -8,
    note: [
      [-140, -150],
      [-158, -180],
    ],
  },
);

const up = sing(
  {
    at: [0, -162],
    tilt: -3,
    stretch: 1.14,
    look: [0, -9],
    mouth: [34, 42],
    leftHand: [-124, -218],
    rightHand: [122, -226],
    leftFoot: [-30, 0, 32],
    rightFoot: [30, 0, 32],
  },
  {
    lids: 1,
    whip: 20,
    handle: 7,
    note: [
      [-92, -272],
      [-102, -300],
    ],
  },
);

const right = sing(
  {
    at: [28, -140],
    tilt: 12,
    look: [9, -1],
    mouth: [42, 30],
    leftHand: [-116, -112],
    rightHand: [166, -156],
    leftFoot: [-58, 12, -34],
    rightFoot: [50, 0, 0],
  },
  {
    lids: 0,
    whip: 30,
    handle: 3,
    note: [
      [172, -206],
      [182, -226],
    ],
  },
);

export const ANIMATIONS = {
  idle,
  "sing left": left,
  "sing down": down,
  "sing up": up,
  "sing right": right,
};
