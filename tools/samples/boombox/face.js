// The boombox's front panel: speakers for eyes, a tape door for a mouth, and a level meter.
import { CORAL, CREAM, GOLD, INK, PLUM, TEAL, WHITE } from "../lib/palette.js";
import { clip, fill, group, line, oval, slab, solid } from "../lib/svg.js";

function speaker(side, { look, lids, thump }) {
  const cone = oval(0, 0, 24);
  const [x, y] = look;
  const lid = -25 + 50 * lids;
  const open = [
    line(oval(x * 0.4, y * 0.4, 18.5), CREAM.shade, 1.5),
    fill(oval(x, y, 13), INK),
    fill(oval(x - 4.5, y - 5, 4.2), WHITE),
    fill(oval(x + 5, y + 5, 1.9), TEAL.light),
    lids > 0 ? fill(`M-30 -40H30V${lid + side * 2}L-30 ${lid - side * 2}Z`, TEAL.shade, 3.5) : "",
  ];
  const shut = [line("M-14 6Q0 -16 14 6", INK, 6.5)];
  return group(
    `translate(${side * 51} 3) scale(${1 + 0.09 * thump})`,
    solid(oval(0, 0, 32), TEAL, 4, 4),
    fill(cone, CREAM.base),
    clip(cone, ...(lids < 1 ? open : shut)),
    line(cone, INK, 3.5),
  );
}

function tapeDoor({ mouth: [width, height] }) {
  const [w, r] = [width / 2, Math.min(width / 2, height - 4)];
  const door = `M${-w} 4q0 -4 4 -4H${w - 4}q4 0 4 4V${height - r}q0 ${r} ${-r} ${r}
    H${r - w}q${-r} 0 ${-r} ${-r}Z`;
  const tongue = fill(oval(2, height + 1, w * 0.7, height * 0.38), CORAL.light);
  const teeth = fill(slab(0, 0, width - 8, 12, 3), WHITE);
  return group(
    `translate(0 ${36 - height * 0.42})`,
    fill(door, INK),
    clip(door, tongue, teeth),
    line(door, INK, 4),
  );
}

function meter({ beat, thump }) {
  const bars = Array.from({ length: 9 }, (_, i) => {
    const level = Math.abs(Math.sin(i * 1.9 + beat * 2 * Math.PI)) * (0.75 + 0.25 * thump);
    const colour = level > 0.6 ? GOLD.base : TEAL.light;
    return line(`M${(i - 4) * 8} ${-43 - level * 4.5}v${level * 9}`, colour, 4.5);
  });
  const knobs = [-68, 68].map(
    (x) => fill(oval(x, -44, 6), GOLD.base, 3) + line(`M${x} -44l2 -4`, INK, 2.5),
  );
  return fill(slab(0, -43, 86, 20, 8), PLUM.shade, 3.5) + bars.join("") + knobs.join("");
}

export function face(pose) {
  const shift = `translate(${pose.look[0] * 0.45} ${pose.look[1] * 0.25})`;
  return meter(pose) + group(shift, speaker(-1, pose), speaker(1, pose), tapeDoor(pose));
}
