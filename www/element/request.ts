// Turns the element's attributes into what the loader and the player take.

import type { Fit, Overlay } from "#wasm";
import { SpriteError } from "../core/errors";
import type { SpriteScopeAttributes } from "./attributes";
import type { LoadRequest } from "./loader";
import type { ElementSettings } from "./session";

const OVERLAYS: Overlay[] = ["origin", "hitbox", "box", "foot", "cells"];
const FITS: Fit[] = ["contain", "cover", "none", "scale-down"];

/** The files to load, if any are named. Throws for an address that is not one. */
export function requestOf(element: SpriteScopeAttributes): LoadRequest | undefined {
  const { src, source, image, side, grid, framePrefix: prefix } = element;
  if (!src && !source) return undefined;
  const url = resolve(src || "./", element.baseURI, !src);
  const assets = element.assets ? resolve(element.assets, element.baseURI) : undefined;
  const indices = (element.frameIndices.match(/-?\d{1,9}/g) ?? []).map(Number);
  return {
    body: {
      url,
      assets,
      text: source || undefined,
      image: image ? resolve(image, element.baseURI) : undefined,
    },
    layers: (element.layers.match(/\S+/g) ?? []).map((layer) => ({
      // A bare fragment is a file in the same zip.
      url: resolve(layer, layer.startsWith("#") ? url.href : element.baseURI),
      assets,
    })),
    cast: [element.opponent, element.player, element.girlfriend],
    base: element.baseURI,
    options: {
      slot: side === "player" || side === "opponent" ? side : "auto",
      grid: grid || undefined,
      requests: prefix ? [{ name: requestName(prefix), prefix, indices }] : [],
    },
  };
}

/** The name of the animation to show, or undefined for the sprite's first. */
export function animationOf({ animation, framePrefix }: SpriteScopeAttributes): string | undefined {
  return animation || (framePrefix ? requestName(framePrefix) : undefined);
}

export function settingsOf(element: SpriteScopeAttributes): ElementSettings {
  const { facing, speed, loop, fps, flip, smoothing } = element;
  const overlays = OVERLAYS.filter((overlay) => element.overlays.split(/[\s,]+/).includes(overlay));
  return {
    facing: Number.isInteger(facing) && facing < 10 ? facing : 2,
    speed,
    camera: element.camera,
    crop: element.crop,
    only: element.only,
    framing: element.controls ? "poses" : "animation",
    loop: loop ?? undefined,
    fps: fps ?? undefined,
    flip,
    smooth: smoothing ?? undefined,
    overlays,
    fit: FITS.find((fit) => fit === element.fit) ?? "contain",
    // Room for the cross on an origin in the corner.
    margin: overlays.includes("origin") ? 9 : 0,
    // With a picker, the rest of the sheet is likely to be wanted.
    keep: element.controls ? "images" : "animation",
  };
}

/** The star keeps it apart from an animation that the atlas has under that name. */
function requestName(prefix: string): string {
  return `${prefix}*`;
}

function resolve(address: string, base: string, optional = false): URL {
  try {
    return new URL(address, base);
  } catch {
    // Inline text plays even in a document that has no address.
    if (optional) return new URL("about:blank");
    throw new SpriteError("not-found", `"${address}" is not an address.`);
  }
}
