// Draws the seedling, facing left, still wearing the bottom of its seed case.
import { CORAL, GOLD, INK, LEAF, TEAL, WHITE } from "../lib/palette.js";
import { fill, group, hose, line, oval, rasterise, solid } from "../lib/svg.js";

const SIZE = 96;
const GROUND = 93;
const OUTLINE = 2;
const HEIGHT = 43;
const BULB = "M0 -43C7 -40 22 -35 22 -18C22 -5 12 0 0 0C-12 0 -22 -5 -22 -18C-22 -35 -7 -40 0 -43Z";
const SEED_CASE = `M-23 -15L-17 -10L-11 -12.5L-4 -8.5L3 -13L9 -10L15 -17L19 -15L23.5 -21
  C25 -5 13 2 0 2C-12 2 -22 -3 -23 -15Z`;
const BLADE = "M0 0C3 -10 16 -12 25 -3C18 7 5 7 0 0Z";

const EYES = {
  open: (x) => fill(oval(x, 0, 2.9, 4.2), INK) + fill(oval(x - 0.9, -1.6, 1.25), WHITE),
  shut: (x) => line(`M${x - 3} 1q3 2.6 6 0`, INK, 1.9),
  happy: (x) => line(`M${x - 3} 1.5q3 -5.5 6 0`, INK, 2),
  wince: (x) => line(`M${x * 1.4} -3.5L${x * 0.7} 0L${x * 1.4} 3.5`, INK, 2.2),
};
const MOUTHS = {
  smile: line("M-2.6 4q2.6 3 5.2 0", INK, 1.6),
  open: fill("M-3 3.4h6q0 5.4 -3 5.4t-3 -5.4Z", CORAL.base, 1.4),
  wobble: line("M-4 6q2 -3 4 0t4 0", INK, 1.6),
};

function face({ eyes, mouth, look }) {
  const cheeks = [-13, 13].map((x) => fill(oval(x, 5, 3.4, 2.3), CORAL.light));
  return group(`translate(${look} -23)`, ...cheeks, EYES[eyes](-8), EYES[eyes](8), MOUTHS[mouth]);
}

function leaf(transform) {
  const vein = line("M3 -1Q10 -4 17 -3", TEAL.light, 1.5);
  return group(transform, solid(BLADE, TEAL, OUTLINE, 3, vein));
}

function shoot({ sway, droop, stem }) {
  const tip = `translate(${sway * 0.22} ${-stem}) rotate(${sway})`;
  return (
    hose(`M0 4Q-1 ${-stem / 2} ${sway * 0.22} ${-stem}`, LEAF.shade, 3, OUTLINE - 0.2) +
    leaf(`${tip} scale(-0.82 0.82) rotate(${droop - 26})`) +
    leaf(`${tip} rotate(${droop - 24})`)
  );
}

function leg(hipX, hipY, [x, lift, turn], tones) {
  const boot = solid("M5 0H-7C-11 0 -10 -7 -3 -7.5C3 -8 7 -6 5 0Z", tones, OUTLINE, 2);
  return (
    hose(`M${hipX} ${hipY}L${x} ${-lift - 5}`, LEAF.base, 3.8, OUTLINE - 0.2) +
    group(`translate(${x} ${-lift}) rotate(${turn} 0 -4)`, boot)
  );
}

export function drawSprout(pose) {
  const { rise, stretch, lean, nearFoot, farFoot } = pose;
  const shine = line("M-15 -30Q-12 -35 -6 -37", LEAF.light, 2.8);
  const grain = line("M8 -3q4 -1 6 -5M15 -5q3 -2 4 -6", GOLD.shade, 1.4);
  const body = group(
    `translate(0 ${-rise}) rotate(${lean})`,
    group(`translate(0 ${-HEIGHT * stretch})`, shoot(pose)),
    group(
      `scale(${stretch ** -0.6} ${stretch})`,
      solid(BULB, LEAF, OUTLINE, 4.5, shine, face(pose)),
      solid(SEED_CASE, GOLD, OUTLINE, 3.5, grain),
    ),
  );
  const legs = [
    leg(-5, -rise - 3, farFoot, { base: CORAL.shade, shade: CORAL.shade }),
    leg(6, -rise - 3, nearFoot, CORAL),
  ];
  return rasterise(SIZE, SIZE, group(`translate(${SIZE / 2} ${GROUND})`, ...legs, body));
}
