// Fetches and opens the files that a link names.

import type { Options } from "#wasm";
import { readAddress } from "../../core/address";
import { fileName } from "../../core/paths";
import type { Reading } from "../../core/reading";
import type { Scope } from "../../core/scope";
import type { Named } from "../../core/store";
import { type Address, WebStore } from "../../core/web";
import { groupBy } from "../group";
import { linked } from "../links";
import { askedByPrefix } from "../panels/Request";
import { ROLES } from "../stage/roles";
import { status, workspace } from "../workspace";
import { showAsLinked, showStageAsLinked } from "./link-view";

export async function openLink(query: URLSearchParams, scope: Scope): Promise<void> {
  const url = new URL(query.get("src") ?? "", location.href);
  // In `?src=mod.zip#b.xml`, the browser takes the sprite's name for a part of this page.
  url.hash ||= location.hash;
  const sheet = query.get("image");
  const options: Options = {
    slot: (["opponent", "player"] as const).find((side) => side === query.get("side")) ?? "auto",
    ...(query.has("grid") && { grid: query.get("grid") ?? "" }),
  };
  const read = async (address: Address) => {
    const store = await WebStore.open(address, scope);
    return filesOf(store, await readAddress(store, { of: "outline" }, options, scope));
  };
  // A bare fragment is a file in the same zip.
  const readOther = (name: string) =>
    read({ url: new URL(name, name.startsWith("#") ? url : location.href) });
  status.setProgress({ label: `Fetching ${fileName(url.pathname)}`, cancel: () => scope.close() });
  const [body, worn, cast] = await Promise.all([
    read({ url, image: sheet ? new URL(sheet, location.href) : undefined }),
    Promise.all((query.get("layers")?.match(/\S+/g) ?? []).map(readOther)),
    Promise.all(
      ROLES.filter((role) => query.has(role)).map(async (role) => {
        const name = query.get(role);
        return { role, ...(name ? await readOther(name) : { path: "", files: [] }) };
      }),
    ),
  ]);
  const files = [...new Map([body, ...worn, ...cast].flatMap(({ files }) => files))];
  const byRoot = groupBy(files, ([path]) => path.slice(0, path.indexOf("/")));
  await workspace.opener.deliver(
    [...byRoot].map(([root, files]) => ({ root, loose: false, files })),
  );

  const sprite = await workspace.select(body.path);
  if (!sprite) return;
  if (sprite.isStage) {
    return showStageAsLinked(
      sprite,
      query,
      Object.fromEntries(cast.map((it) => [it.role, it.path])),
    );
  }
  if (body.image) options.image = body.image;
  const prefix = query.get("frame-prefix");
  if (prefix) options.requests = [askedByPrefix(prefix, query.get("frame-indices") ?? "")];
  await sprite.setOptions(options);
  if (query.has("layers")) sprite.settings.set({ outfit: worn.map(({ path }) => path) });
  await showAsLinked(sprite, query);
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
    const isInside = isZip && path !== web.image;
    linked.set(
      inLibrary(path),
      isInside ? `${web.key(web.path)}#${encodeURI(path)}` : web.key(path),
    );
    const blob = async () => {
      const file = await store.find(path);
      if (!file) throw store.faults?.get(path) ?? new Error("there is no such file");
      return file.blob();
    };
    return [inLibrary(path), { size: 0, blob }];
  });
  return { files, path: inLibrary(reading.path), image: web.image && inLibrary(web.image) };
}
