// The seedling's animations. A foot is [x, lift, turn]; angles are degrees clockwise.
import { cycle, wave } from "../lib/motion.js";

const REST = {
  rise: 12,
  stretch: 1,
  lean: 0,
  sway: 0,
  droop: 0,
  stem: 9,
  look: -4,
  eyes: "open",
  mouth: "smile",
  nearFoot: [9, 0, 0],
  farFoot: [-7, 0, 0],
};

const idle = cycle(12, (t, i) => ({
  rise: 13 + 0.8 * wave(t),
  stretch: 1 + 0.045 * wave(t, 0.06),
  lean: 2 * wave(t, 0.25),
  sway: 10 * wave(t, 0.42),
  droop: -12 * wave(t, 0.22),
  look: -2,
  eyes: i === 9 ? "shut" : "open",
}));

// Four planted positions, evenly spaced so that the foot does not skate, then the swing.
const STEP = [
  [-12, 1, 18],
  [-6, 0, 0],
  [0, 0, 0],
  [6, 0, 0],
  [12, 2.5, -28],
  [12, 6, -55],
  [1, 7, -15],
  [-12, 7, 32],
];
const walk = cycle(8, (t, i) => ({
  rise: [14.5, 12, 15.5, 17.5][i % 4],
  stretch: [1, 0.91, 1.02, 1.07][i % 4],
  lean: -4 + 3.5 * wave(t),
  sway: 11 + 10 * wave(t, 0.2),
  droop: [-20, -2, 20, 6][i % 4],
  look: -6,
  nearFoot: STEP[i],
  farFoot: STEP[(i + 4) % 8],
}));

const airborne = { look: -5, eyes: "happy", mouth: "open" };
const feet = (farFoot, nearFoot) => ({ farFoot, nearFoot });
const jump = [
  { rise: 8, stretch: 0.88, droop: -18, eyes: "shut" },
  { rise: 5, stretch: 0.74, droop: -4, lean: -4, eyes: "wince" },
  { ...airborne, rise: 18, stretch: 1.22, droop: 52, ...feet([-4, 6, -50], [7, 7, -60]) },
  { ...airborne, rise: 21, stretch: 1.12, droop: 32, ...feet([-7, 8, -25], [10, 7, -55]) },
  { ...airborne, rise: 22, stretch: 0.97, droop: 2, ...feet([-14, 15, 30], [14, 12, -45]) },
  { ...airborne, rise: 20, lean: 3, droop: -16, ...feet([-16, 14, 45], [14, 10, -35]) },
];

const flattened = { rise: 3, look: -1, eyes: "wince", mouth: "wobble" };
const splayed = feet([-34, 5, 60], [37, 7, 105]);
const squished = [
  { stretch: 0.7, droop: -35, stem: 13, rise: 5, ...feet([-22, 2, 25], [25, 3, -20]) },
  { stretch: 0.47, droop: -22, stem: 12, ...feet([-37, 8, 75], [38, 10, 95]) },
  { stretch: 0.62, droop: 34, stem: 6, sway: -6, ...splayed },
  { stretch: 0.52, droop: 14, stem: 9, sway: 14, ...splayed },
  { stretch: 0.55, droop: 30, stem: 9, sway: 8, ...splayed },
].map((pose) => ({ ...flattened, ...pose }));

const complete = (poses) => poses.map((pose) => ({ ...REST, ...pose }));

export const POSES = {
  idle: complete(idle),
  walk: complete(walk),
  jump: complete(jump),
  squished: complete(squished),
};
