// Frames to pack: a shaded figure with outlines, whose size and limbs differ in every frame.

import { Resvg } from "@resvg/resvg-js";

const FRAMES_A_POSE = 20;

function figure(index, side) {
  const pose = Math.floor(index / FRAMES_A_POSE);
  const wave = (speed, phase) => Math.sin(index * speed + pose * phase);
  const [wide, tall] = [0.8 + 0.16 * Math.sin(pose * 2.4), 0.82 + 0.14 * Math.cos(pose * 1.7)];
  const limb = (x, y, angle, length) =>
    `<rect x="-26" width="52" height="${length}" rx="26" fill="url(#skin)"
      transform="translate(${x} ${y}) rotate(${angle})"/>`;
  const stripes = [0, 1, 2, 3, 4].map(
    (row) => `M-90 ${-390 + row * 36}q90 ${20 * wave(1, 1)} 180 0`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 700 700">
    <radialGradient id="skin"><stop stop-color="#fdb"/><stop offset="1" stop-color="#d86"/></radialGradient>
    <g stroke="#213" stroke-width="7"
      transform="translate(350 685) scale(${wide} ${tall + 0.03 * wave(0.31, 0)})">
      ${limb(-50, -220, 12 + 8 * wave(0.4, 1), 215)}${limb(50, -220, -12 - 8 * wave(0.3, 2), 215)}
      ${limb(-95, -410, 70 + 55 * wave(0.23, 3), 210)}${limb(95, -410, -70 + 55 * wave(0.17, 5), 210)}
      <rect x="-105" y="-440" width="210" height="250" rx="50" fill="hsl(${pose * 24} 70% 55%)"/>
      <path d="${stripes.join("")}" fill="none"/>
      <g transform="translate(${30 * wave(0.37, 4)} -540)">
        <circle r="120" fill="url(#skin)"/><circle cx="-42" r="20"/><circle cx="42" r="20"/>
        <ellipse cy="60" rx="40" ry="${22 + 14 * wave(0.9, 1)}" fill="#b24"/>
      </g>
    </g>
  </svg>`;
}

/** `{ path: bytes }` for so many PNGs of `side` by `side`. */
export function drawFrames(count, side) {
  const frame = (_, index) => [
    `pose${String.fromCharCode(65 + index / FRAMES_A_POSE)}_${index % FRAMES_A_POSE}.png`,
    new Resvg(figure(index, side), { font: { loadSystemFonts: false } }).render().asPng(),
  ];
  return Object.fromEntries(Array.from({ length: count }, frame));
}
