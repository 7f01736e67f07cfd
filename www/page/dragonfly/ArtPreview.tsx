import type { TextArt } from "#wasm";
import { useEffect, useState } from "preact/hooks";
import { loadCellFont } from "../../core/font";
import { reducedMotion } from "../media";
import { CELL, FONT } from "./cells";
import fontUrl from "@fontsource/anonymous-pro/files/anonymous-pro-latin-700-normal.woff2?url";

const TICK = 33;
const MOST_ROWS = 200;

/** New art, in the shape that the engine gives it. */
export function ArtPreview({ art }: { art: TextArt }) {
  const [shown, setShown] = useState(0);
  useEffect(() => void loadCellFont(fontUrl), []);
  useEffect(() => {
    if (art.frames.length < 2 || reducedMotion.peek()) return;
    const timer = setInterval(() => setShown((shown) => shown + 1), art.slowdown * TICK);
    return () => clearInterval(timer);
  }, [art]);
  const rows = art.frames[shown % art.frames.length] ?? [];
  const width = (rows[0]?.length ?? 0) * CELL.width;
  return (
    <svg
      class="art-preview"
      viewBox={`0 0 ${width} ${rows.length * CELL.height}`}
      role="img"
      aria-label="Preview"
      style={{
        font: `bold ${CELL.glyph}px ${FONT}`,
        fill: art.colour === "green" ? "lime" : art.colour,
      }}
    >
      {rows.slice(0, MOST_ROWS).map((row, index) => (
        <text key={index} y={index * CELL.height + CELL.glyph} textLength={width}>
          {art.transparency ? row.replaceAll(art.transparency, " ") : row}
        </text>
      ))}
    </svg>
  );
}
