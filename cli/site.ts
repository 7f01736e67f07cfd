// `spritescope site`

import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { withoutExtension } from "../www/core/paths";
import { Scope } from "../www/core/scope";
import type { Tree } from "../www/core/tree";
import { buildGallery, describeGallery } from "../www/gallery/build";
import { FOLDERS } from "../www/gallery/folders";
import { WriteError } from "./atomic";
import { type Command, parse, READING, readingOptions, UsageError } from "./command";
import { DiskStore, isWithin } from "./disk";
import { readPlayer } from "./player";
import { complain, escapeControls, print, progress } from "./terminal";
import { treeAt } from "./tree";
import { insistOnFolder } from "./writers/destination";
import { realPath, statOf } from "./writers/neighbours";
import { saveSite } from "./writers/site-folder";

export const site: Command = {
  summary: "Write a web gallery of a mod's characters, stages and sprites",
  help: `Usage: spritescope site PATH -o DIR [OPTIONS]

Writes a gallery that starts at DIR/index.html and works on any static web host.
PATH is a mod's folder or zip, or one sprite. Only the files that the sprites need
are copied. Run it again to bring the gallery up to date.

  -o, --output DIR
                  The gallery's folder
  --title TEXT    Its heading. The default is the mod's name
  --assets DIR    A folder of the game's own files, which a mod may use; may repeat
  --slot SIDE     Where characters stand: opponent, player, or auto (the default)

Exit status: 0 written, 1 nothing could be written, 2 wrong usage.

Example:
  spritescope site my-mod -o gallery`,

  async run(args) {
    const { values, positionals } = parse(args, {
      output: { type: "string", short: "o" },
      title: { type: "string" },
      assets: READING.assets,
      slot: READING.slot,
    });
    const [{ output: folder, title }, [path, ...rest]] = [values, positionals];
    if (!path || rest.length > 0) throw new UsageError("one folder, zip or file is needed");
    if (!folder) throw new UsageError("-o is needed, to name the gallery's folder");
    insistOnFolder(folder);
    const own = Object.values(FOLDERS).map((it) => join(folder, it));
    if (realPath(folder) === realPath(path) || own.some((it) => holds(it, path))) {
      throw new UsageError(
        "the gallery would be mixed with the mod's own files; choose another -o",
      );
    }
    const reading = readingOptions(values);
    const tree = await treeAt(path, values.assets ?? [], new Scope());
    leaveOut(tree, path, folder);
    const name = basename(resolve(path));
    const gallery = await buildGallery(tree, {
      title,
      name: statOf(path)?.isFile() ? withoutExtension(name) : name,
      reading: () => reading,
      progress: (share) => progress(`${Math.round(share * 100)}% of the gallery`),
      player: readPlayer,
    });
    const lines = await saveSite(folder, gallery.files).catch((error: unknown) => {
      if (!(error instanceof WriteError)) throw error;
      throw new Error(`${error.path} cannot be written: ${error.message}`);
    });
    gallery.notes.forEach(complain);
    lines.push(`${join(folder, "index.html")} shows ${describeGallery(gallery)}.`);
    await print(lines.map(escapeControls).join("\n"));
    return 0;
  },
};

/** Whether `path` is `folder` or lies in it, wherever links lead. */
function holds(folder: string, path: string): boolean {
  const way = relative(realPath(folder), realPath(path));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Keeps a gallery that lies inside its mod from being taken for a part of it. */
function leaveOut({ listing }: Tree, path: string, folder: string): void {
  if (!("folder" in listing) || !holds(path, folder)) return;
  const inner = new DiskStore().name(join(path, relative(realPath(path), realPath(folder))));
  listing.folder.paths = listing.folder.paths.filter((it) => !isWithin(it, inner));
}
