// The markup and the link that show what the viewport shows.

import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { linked } from "../links";
import { SAMPLES } from "../samples";
import { type OpenSprite, viewport, workspace } from "../workspace";

/** Attributes in order. `true` is one without a value; `false` and undefined are left out. */
type Attributes = Record<string, string | number | boolean | undefined>;

/** What a link can carry. */
const IN_LINKS = ["src", "image", "layers", "side", "grid", "animation", "facing", "flip"];

export interface Choices {
  script: string;
  /** The address of the folder that the files will be put in. */
  folder: string;
  controls: boolean;
  autoplay: boolean;
  /** Whether to include the overlays and the checkerboard, which are aids to editing. */
  guides: boolean;
}

/** Where a file already is on the web, if it is. */
export function addressOf(path: string): string | undefined {
  const isSample = SAMPLES.some((it) => it.path === path || it.layers?.includes(path));
  return linked.get(path) ?? (isSample ? new URL(path, location.href).href : undefined);
}

/** The files to upload, and the folder that holds them all. One from a zip stands for the zip. */
export function uploads(sprite: OpenSprite): { top: string; files: string[] } {
  const paths = [sprite, ...sprite.worn].flatMap(({ handle, summary }) => {
    const missing = new Set(summary.missing);
    return (handle?.paths() ?? []).filter((path) => !missing.has(path));
  });
  const files = [...new Set(paths.map((path) => inZip(path)[0]))];
  let top = folderOf(files[0] ?? "");
  while (top && !files.every((path) => path.startsWith(`${top}/`))) top = folderOf(top);
  return { top, files: files.map((path) => path.slice(top ? top.length + 1 : 0)) };
}

export function snippet(sprite: OpenSprite, choices: Choices): string {
  const { controls, autoplay } = choices;
  const name = fileName(withoutExtension(sprite.path));
  const attributes: Attributes = {
    ...view(sprite, choices.folder),
    ...(choices.guides ? guides(sprite) : {}),
    frame: !autoplay && !viewport.state.playing && (viewport.state.frame || undefined),
    autoplay,
    controls,
    alt: [...new Set([name, viewport.animation?.name.trim()])].filter(Boolean).join(", "),
  };
  const written = present(attributes).map(([key, value]) =>
    value === true ? key : `${key}="${escaped(String(value))}"`,
  );
  return (
    `<script type="module" src="${escaped(choices.script)}"></script>\n` +
    `<sprite-scope ${written.join(" ")}></sprite-scope>`
  );
}

/** A link that opens this view on this page. */
export function link(sprite: OpenSprite, folder: string): string {
  const url = new URL(location.pathname, location.href);
  for (const [key, value] of present(view(sprite, folder))) {
    if (IN_LINKS.includes(key)) url.searchParams.set(key, value === true ? "" : String(value));
  }
  return url.href;
}

function view(sprite: OpenSprite, folder: string): Attributes {
  const { summary, handle } = sprite;
  const { top } = uploads(sprite);
  const address = (path: string) => {
    const [file, inner] = inZip(path.slice(top ? top.length + 1 : 0));
    const start = folder && !folder.endsWith("/") ? `${folder}/` : folder;
    return addressOf(path) ?? start + encoded(file) + (inner ? `#${encoded(inner)}` : "");
  };
  const { slot, grid, requests } = sprite.options;
  const asked = requests?.find(({ name }) => name === viewport.animation?.name);
  // A server cannot be searched for a sheet, as the dropped files were.
  const sheet = summary.takesRequests ? handle?.frame(summary.start, 0)?.image : undefined;
  const isAstray = sheet && sheet !== `${withoutExtension(sprite.path)}.png` && !inZip(sheet)[1];
  const plain = ["checker", ...(summary.isText ? ["#000000"] : [])];
  return {
    src: address(sprite.path),
    image: isAstray && !summary.missing.includes(sheet) ? address(sheet) : undefined,
    layers: sprite.worn.map(({ path }) => address(path).replaceAll(" ", "%20")).join(" "),
    side: slot !== "auto" && slot,
    grid: grid ?? undefined,
    animation: !asked && viewport.animation?.name,
    "frame-prefix": asked?.prefix,
    "frame-indices": asked?.indices?.join(","),
    facing: summary.facings && sprite.settings.facing,
    flip: sprite.settings.flip,
    loop: either(sprite.settings.loop),
    fps: sprite.settings.fps ?? undefined,
    speed: sprite.settings.speed !== 1 && sprite.settings.speed,
    smoothing: either(sprite.settings.smooth),
    background: !plain.includes(workspace.backdrop.background) && workspace.backdrop.background,
  };
}

function guides({ summary }: OpenSprite): Attributes {
  const applies: Record<string, boolean> = {
    origin: true,
    box: true,
    hitbox: !!viewport.animation?.hitbox,
    foot: summary.stands,
    cells: summary.isText,
  };
  return {
    overlays: workspace.backdrop.overlays.filter((it) => applies[it]).join(" "),
    ...(workspace.backdrop.background === "checker" && { background: "checker" }),
  };
}

/** An attribute that can say no as well as yes. */
function either(choice: boolean | undefined) {
  return choice === false ? "false" : choice;
}

function present(attributes: Attributes) {
  return Object.entries(attributes).filter(
    ([, it]) => it !== undefined && it !== false && it !== "",
  );
}

/** The zip that a path leads through and the rest, or just the path. */
function inZip(path: string): [file: string, inner?: string] {
  const [, zip, inner] = /^(.*?\.zip)\/(.*)$/is.exec(path) ?? [];
  return zip ? [zip, inner] : [path];
}

function encoded(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

function escaped(text: string): string {
  return text.replace(
    /[&"<>]/g,
    (mark) => `&${{ "&": "amp", '"': "quot", "<": "lt" }[mark] ?? "gt"};`,
  );
}
