// Opens the sprite that the page's address names, as in `?src=bf.xml&animation=idle`.

import type { Options } from "#wasm";
import { readAddress } from "../core/address";
import { reasonOf } from "../core/errors";
import { fileName } from "../core/paths";
import type { Reading } from "../core/reading";
import { Scope } from "../core/scope";
import type { Named } from "../core/store";
import { WebStore } from "../core/web";
import { groupBy } from "./group";
import { askedByPrefix } from "./panels/Request";
import { status, workspace } from "./workspace";
import type { SpriteSettings } from "./workspace/settings";

/** The address of each file that came by link, by its path in the library. */
export const linked = new Map<string, string>();

export function followLink(): void {
  const query = new URLSearchParams(location.search);
  if (!query.get("src")) return;
  // The library reads files when it needs them, so the downloads are kept unless this fails.
  const scope = new Scope();
  open(query, scope).catch((error: unknown) => {
    status.setProgress(undefined);
    if (!scope.closed) status.warn(`The link could not be opened. ${reasonOf(error)}`);
    scope.close();
  });
}

async function open(query: URLSearchParams, scope: Scope): Promise<void> {
  const url = new URL(query.get("src") ?? "", location.href);
  // In `?src=mod.zip#b.xml`, the browser takes the sprite's name for a part of this page.
  url.hash ||= location.hash;
  const sheet = query.get("image");
  const image = sheet ? new URL(sheet, location.href) : undefined;
  const layers = (query.get("layers")?.match(/\S+/g) ?? []).map((layer) => ({
    url: new URL(layer, layer.startsWith("#") ? url : location.href),
  }));
  const options: Options = {
    slot: (["opponent", "player"] as const).find((side) => side === query.get("side")) ?? "auto",
    ...(query.has("grid") && { grid: query.get("grid") ?? "" }),
  };
  status.setProgress({ label: `Fetching ${fileName(url.pathname)}`, cancel: () => scope.close() });
  const parts = await Promise.all(
    [{ url, image }, ...layers].map(async (address) => {
      const store = await WebStore.open(address, scope);
      return filesOf(store, await readAddress(store, { of: "outline" }, options, scope));
    }),
  );
  const files = [...new Map(parts.flatMap(({ files }) => files))];
  const byRoot = groupBy(files, ([path]) => path.slice(0, path.indexOf("/")));
  await workspace.opener.deliver(
    [...byRoot].map(([root, files]) => ({ root, loose: false, files })),
  );

  const [body, ...worn] = parts;
  const sprite = body && (await workspace.select(body.path));
  if (!sprite) return;
  if (body.image) options.image = body.image;
  const prefix = query.get("frame-prefix");
  if (prefix) options.requests = [askedByPrefix(prefix, query.get("frame-indices") ?? "")];
  await sprite.setOptions(options);
  if (worn.length > 0) sprite.settings.set({ outfit: worn.map(({ path }) => path) });
  const background = query.get("background") ?? "";
  if (background === "checker" || CSS.supports("color", background)) {
    workspace.backdrop.set({ background });
  }
  const name = options.requests?.[0]?.name ?? query.get("animation");
  const animation = name ? sprite.resolve(name) : undefined;
  if (name && animation === undefined)
    status.warn(`This sprite has no animation "${name}".`, sprite.path);
  workspace.selectAnimation(animation);
  // Choosing an animation resets the rate, so this comes last.
  sprite.settings.set(settingsOf(query));
}

/** The values mean what they do in the element's attributes. */
function settingsOf(query: URLSearchParams): Partial<SpriteSettings> {
  const flag = (name: string) => (query.has(name) ? query.get(name) !== "false" : undefined);
  const amount = (name: string) => {
    const value = parseFloat(query.get(name) ?? "");
    return Number.isFinite(value) && value >= 0 ? value : undefined;
  };
  const facing = query.get("facing") ?? "";
  return {
    flip: flag("flip") ?? false,
    loop: flag("loop"),
    smooth: flag("smoothing"),
    fps: amount("fps"),
    speed: amount("speed") ?? 1,
    ...(/^[1-46-9]$/.test(facing) && { facing: Number(facing) }),
  };
}

/** What the library needs of a sprite on the web, or all the files of its zip. */
function filesOf(web: WebStore, reading: Reading) {
  const { store } = reading.project;
  const isZip = store !== web;
  const root = isZip ? fileName(web.path) : web.address.url.hostname || "link";
  const inLibrary = (path: string) => `${root}/${path.replace(/^(image:)?\//, "")}`.normalize();
  if (reading.summary.format === "unknown") throw reading.damage() ?? new Error("It is no sprite.");
  const { missing } = reading.summary;
  for (const path of missing.slice(0, 1)) {
    const fault = reading.imageFault(path);
    // The library says which images are missing, but cannot know of a refusal.
    if (fault.code !== "missing-image") setTimeout(() => status.warn(fault.message));
  }
  const paths = (store.paths?.() ?? reading.handle.paths()).filter((it) => !missing.includes(it));
  const files = paths.map((path): Named => {
    linked.set(inLibrary(path), store.key(path));
    const blob = async () => {
      const file = await store.find(path);
      if (!file) throw store.faults?.get(path) ?? new Error("there is no such file");
      return file.blob();
    };
    return [inLibrary(path), { size: 0, blob }];
  });
  return { files, path: inLibrary(reading.path), image: web.image && inLibrary(web.image) };
}
