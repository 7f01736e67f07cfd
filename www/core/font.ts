// The font of text sprites.

import { unlessStalled } from "./stall";

/** The core draws with this family. */
const FAMILY = "Spritescope Cells";

let loading: Promise<void> | undefined;

/** Loads Anonymous Pro once. If that fails, cells are drawn in the browser's monospace font. */
export function loadCellFont(url: string | URL): Promise<void> {
  loading ??= unlessStalled(fetch(url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => new FontFace(FAMILY, bytes, { weight: "bold" }).load())
    .then((font) => void document.fonts.add(font))
    .catch(() => (loading = undefined));
  return loading;
}
