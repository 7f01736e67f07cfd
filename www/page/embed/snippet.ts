// The markup and the link that show what the viewport shows.

import { linked } from "../links";
import { SAMPLES } from "../samples";
import { ROLES } from "../stage/roles";
import type { OpenSprite } from "../workspace";
import type { Attributes, View } from "./view";

/** The download's folder for the element's own files. */
export const PLAYER_FOLDER = "spritescope/";

export interface Choices {
  controls: boolean;
  autoplay: boolean;
  crop: boolean;
  guides: boolean;
  /** The animations to keep, by their names in the page. Undefined keeps them all. */
  kept?: string[];
}

/** The download's folder for the sprite's files. Each has its own, so that a site can have many. */
export function spriteFolder({ name }: View): string {
  return `sprites/${slugOf(name)}/`;
}

/** A name that is the same on every system and in an address. */
export function slugOf(name: string): string {
  const words = name
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["sprite"];
  const slug = [...words.join("-")].slice(0, 40).join("");
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-sprite` : slug;
}

/** `sources` are the parts' addresses in the sprite's folder, and `site` that of the download. */
export function snippet(view: View, choices: Choices, sources: string[], site: string): string {
  const { controls, autoplay, crop, kept } = choices;
  const shown = shownOf(view, choices);
  const attributes: Attributes = {
    ...addresses(view, uploaded(view, sources, site)),
    ...playing(view, shown),
    ...(choices.guides && view.guides),
    only: controls && kept?.map((name) => view.animations.get(name)).join("|"),
    frame: !autoplay && shown === view.animation && (view.frame || undefined),
    crop,
    autoplay,
    controls,
    alt: [...new Set([view.name, shown?.trim()])].filter(Boolean).join(", "),
  };
  const written = present(attributes).map(([key, value]) =>
    value === true ? key : `${key}="${escaped(String(value))}"`,
  );
  return (
    `<script type="module" src="${escaped(asFolder(site) + PLAYER_FOLDER)}element.js"></script>\n` +
    `<sprite-scope ${written.join(" ")}></sprite-scope>`
  );
}

/** A whole page that shows a snippet. */
export function examplePage(name: string, snippet: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${escaped(name)}</title>
<style>
  body { margin: 0; padding: 16px; font: 16px/1.5 system-ui, sans-serif; text-align: center; }
  sprite-scope { max-height: calc(100vh - 32px); }
</style>

${snippet}

<p id="on-disk" hidden>A browser does not let this page read files from your disk.
Upload the whole folder to your site, and it will play there.</p>
<script>document.getElementById("on-disk").hidden = location.protocol !== "file:";</script>
</html>
`;
}

/**
 * A link that opens this view on this page: from where the download will be, if that is given,
 * or else from where the sprite is now. There is none for files that are on no server.
 */
export function link(
  sprite: OpenSprite,
  view: View,
  choices: Choices,
  sources: string[] | undefined,
  site: string,
): { href: string; isOriginal: boolean } | undefined {
  const isOriginal = !sources || !/^https?:\/\//i.test(site.trim());
  const own = view.parts.map((part) => addressOf(part.sprite.path));
  if (isOriginal && own.includes(undefined)) return undefined;
  const { image } = sprite.options;
  const files = addresses(view, isOriginal ? own : uploaded(view, sources, site));
  const shown = isOriginal ? view.animation : shownOf(view, choices);
  const attributes: Attributes = {
    ...files,
    image: isOriginal && !!image && addressOf(image),
    ...playing(view, shown),
    ...view.inPage,
    ...(shown !== view.animation && { frame: undefined }),
  };
  // An empty one says "none", where the page would choose for itself.
  for (const key of sprite.isStage ? ROLES : sprite.summary.wearsLayers ? ["layers"] : []) {
    attributes[key] ||= true;
  }
  // A dancer whose step is named stays on it.
  if (view.isDancing && shown === view.animation) delete attributes.animation;
  const url = new URL(location.pathname, location.href);
  for (const [key, value] of present(attributes)) {
    url.searchParams.set(key, value === true ? "" : String(value));
  }
  return { href: url.href, isOriginal };
}

/** Where a file already is on the web, if it is. */
function addressOf(path: string): string | undefined {
  const isSample = SAMPLES.some((it) => it.path === path || it.layers?.includes(path));
  return linked.get(path) ?? (isSample ? new URL(path, location.href).href : undefined);
}

function uploaded(view: View, sources: string[], site: string): string[] {
  return sources.map((source) => asFolder(site) + encodeURI(spriteFolder(view)) + source);
}

function addresses({ parts }: View, [src, ...others]: (string | undefined)[]): Attributes {
  const roles = parts.slice(1).map(({ role }) => role);
  const layers = others.filter((_, at) => !roles[at]);
  return {
    src,
    layers: layers.map((address) => address?.replaceAll(" ", "%20")).join(" "),
    ...Object.fromEntries(roles.flatMap((role, at) => (role ? [[role, others[at]] as const] : []))),
  };
}

/** The animation to start on, which must be one that is kept. */
function shownOf({ animation }: View, { kept }: Choices): string | undefined {
  return !kept || kept.includes(animation ?? "") ? animation : kept[0];
}

function playing({ animations, attributes }: View, shown: string | undefined): Attributes {
  // Frames that are asked for by prefix play without being named.
  return { animation: animations.get(shown ?? "") === shown && shown, ...attributes };
}

/** An address that other names can follow. One that ends in a page's name stands for its folder. */
function asFolder(site: string): string {
  const folder = site.trim().replace(/(^|\/)[^/]*\.html?$/i, "$1");
  return folder && !folder.endsWith("/") ? `${folder}/` : folder;
}

function present(attributes: Attributes) {
  return Object.entries(attributes).filter(
    ([, it]) => it !== undefined && it !== false && it !== "",
  );
}

function escaped(text: string): string {
  return text.replace(
    /[&"<>]/g,
    (mark) => `&${{ "&": "amp", '"': "quot", "<": "lt" }[mark] ?? "gt"};`,
  );
}
