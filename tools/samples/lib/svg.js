// SVG fragments in the samples' inked style, and their rasteriser.
import { Resvg } from "@resvg/resvg-js";
import { INK } from "./palette.js";

export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** A filled path, with an ink outline if `ink` gives its width. */
export const fill = (path, colour, ink = 0) =>
  `<path d="${path}" fill="${colour}" stroke="${INK}" stroke-width="${ink}"/>`;

export const line = (path, colour, width) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an ink outline. */
export const hose = (path, colour, width, ink) =>
  line(path, INK, width + 2 * ink) + line(path, colour, width);

export function clip(path, ...parts) {
  const id = Buffer.from(path).toString("hex");
  return `<clipPath id="c${id}"><path d="${path}"/></clipPath>
    <g clip-path="url(#c${id})">${parts.join("")}</g>`;
}

/** An outlined shape lit from the upper left, with `details` painted inside it. */
export function solid(path, tones, ink, depth, ...details) {
  const lit = group(`translate(${-depth * 0.7} ${-depth})`, fill(path, tones.base));
  return fill(path, tones.shade) + clip(path, lit, ...details) + line(path, INK, ink);
}

export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** A rounded rectangle centred on (x, y). */
export function slab(x, y, width, height, r) {
  const [w, h] = [width - 2 * r, height - 2 * r];
  const arc = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x - w / 2} ${y - height / 2}h${w}${arc(r, r)}v${h}${arc(-r, r)}h${-w}${arc(-r, -r)}
    v${-h}${arc(r, -r)}Z`;
}

export function rasterise(width, height, content) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    stroke-linecap="round" stroke-linejoin="round">${content}</svg>`;
  const data = Uint8Array.from(
    new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels,
  );
  // resvg's pixels are premultiplied by alpha.
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    for (let c = i; alpha > 0 && c < i + 3; c++) data[c] = Math.round((data[c] * 255) / alpha);
  }
  return { width, height, data };
}
