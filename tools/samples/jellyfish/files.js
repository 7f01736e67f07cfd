// The Dragonfly sample: wraps the drawings in frames.txt in the tagged dialect.
import { readFileSync } from "node:fs";

export function* jellyfishFiles() {
  const drawings = readFileSync(new URL("frames.txt", import.meta.url), "utf8");
  const frames = drawings
    .trim()
    .split(/\r?\n\r?\n/)
    .map((frame) => frame.split(/\r?\n/));
  const [width, height] = [frames[0][0].length, frames[0].length];
  frames.forEach((rows, i) => {
    if (rows.length !== height || rows.some((row) => row.length !== width)) {
      throw new Error(`Jellyfish frame ${i + 1} is not ${width} by ${height}`);
    }
  });
  const lines = [
    "<HEADER>",
    `frames ${frames.length}`,
    `width ${width}`,
    `height ${height}`,
    "color magenta",
    "slowdown 5",
    "transparency #",
    "</HEADER>",
    "<BODY>",
    ...frames.flatMap((rows) => [...rows, "end"]),
    "</BODY>",
    "<FOOTER>",
    "version 1",
    "</FOOTER>",
  ];
  yield ["jellyfish-spr.txt", `${lines.join("\n")}\n`];
}
