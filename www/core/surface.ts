// Keeps a player's canvas matched to the screen.

import type { Player } from "#wasm";

/**
 * Gives the canvas one pixel for each device pixel that it covers, and stops the player while
 * it is off screen or its tab is hidden. The canvas must get its size from CSS. `onLoss` hears
 * when the browser takes its context and gives it back. Returns what undoes this.
 */
export function followScreen(
  canvas: HTMLCanvasElement,
  player: Player,
  onLoss?: (isLost: boolean) => void,
): () => void {
  const sizes = new ResizeObserver((entries) => {
    const entry = entries.at(-1);
    if (!entry?.contentRect.width || !entry.contentRect.height) return;
    const [width, height] = devicePixels(entry);
    player.resize(width, height, devicePixelRatio);
  });
  try {
    sizes.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    // Safari has no such box.
    sizes.observe(canvas);
  }
  let inSight = true;
  const look = () => player.setVisible(inSight && !document.hidden);
  const sight = new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? true;
    look();
  });
  document.addEventListener("visibilitychange", look);
  sight.observe(canvas);
  const control = new AbortController();
  const restore = () => {
    player.resize(canvas.width, canvas.height, devicePixelRatio);
    onLoss?.(false);
  };
  canvas.addEventListener("contextlost", () => onLoss?.(true), { signal: control.signal });
  canvas.addEventListener("contextrestored", restore, { signal: control.signal });
  return () => {
    sizes.disconnect();
    sight.disconnect();
    document.removeEventListener("visibilitychange", look);
    control.abort();
  };
}

function devicePixels({
  contentRect,
  devicePixelContentBoxSize,
}: ResizeObserverEntry): [number, number] {
  const width = contentRect.width * devicePixelRatio;
  const height = contentRect.height * devicePixelRatio;
  const exact = (devicePixelContentBoxSize as ResizeObserverSize[] | undefined)?.[0];
  // The exact size ignores an emulated density, and is turned in vertical writing modes.
  return exact && Math.abs(exact.inlineSize - width) <= 1 && Math.abs(exact.blockSize - height) <= 1
    ? [exact.inlineSize, exact.blockSize]
    : [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
}
