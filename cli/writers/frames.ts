// `spritescope frames`

import type { FrameEdit } from "#wasm";
import { reasonOf } from "../../www/core/errors";
import { runFrameEdit } from "../../www/export/pack";
import { replaceTogether, WriteError } from "../atomic";
import { type Command, parse, UsageError } from "../command";
import { Search } from "../search";
import { escapeControls, print, progress } from "../terminal";
import { CUTTING, CUTTING_HELP, cuttingOf, looseFrames, withFlags } from "./loose-frames";
import { realPath } from "./neighbours";

const OPTIONS = { animation: { type: "string" }, at: { type: "string" }, ...CUTTING } as const;

export const framesCommand: Command = {
  summary: "Add, replace, move or remove frames in a Sparrow atlas",
  help: `Usage: spritescope frames ATLAS add PATH... [--animation NAME] [--at N]
       spritescope frames ATLAS replace FRAME PATH...
       spritescope frames ATLAS move FRAME N
       spritescope frames ATLAS remove FRAME...

Changes the atlas and its sheet where they are. No other frame's art moves.
A FRAME is a name, such as walk0002. A PATH is an image, a folder or a zip, as
for pack. N is a place in the animation, counted from 0.

  --animation NAME     The animation to add to, which may be new
                       (default: the one that the images' names give)
  --at N               Where the first added frame goes (default: at the end)
${CUTTING_HELP}

Example: spritescope frames hero.xml replace walk0002 fixed.png`,

  async run(args) {
    const { values, positionals } = parse(args, OPTIONS);
    const [atlas, ...words] = positionals;
    if (!atlas) throw new UsageError("an atlas is needed");
    const [edit, paths] = editOf(words, values);
    const cutting = cuttingOf(values);
    const search = await Search.of([atlas], [], { ignoresSettings: true });
    const [candidate, other] = search.candidates;
    if (search.failures > 0) return 1;
    if (!candidate?.named || other) throw new UsageError(`${atlas} must be an atlas's XML file`);
    const handle = await search.read(candidate, { of: "everything" }, {});
    if (!handle) return 1;

    const own = handle.paths().map((path) => realPath(search.disk.real(path)));
    const given = paths && (await Search.of(paths, [], { ignoresSettings: true }));
    const found = given && (await looseFrames(given, (path) => own.includes(realPath(path))));
    if (given?.failures) return 1;
    try {
      const { xml, png, sheet, notes } = await runFrameEdit(
        { ...candidate, handle },
        edit,
        [found?.images ?? new Map(), cutting],
        (share) => progress(`${Math.round(share * 100)}% of ${atlas}`),
      );
      const files: [string, Uint8Array][] = [[atlas, xml]];
      if (sheet !== null && png) files.unshift([search.disk.real(sheet), png]);
      await replaceTogether(files);
      const changed = `Changed ${files.map(([path]) => path).join(" and ")}.`;
      await print([changed, ...notes.map((it) => `Note: ${it}`)].map(escapeControls).join("\n"));
      return 0;
    } catch (error) {
      const subject = error instanceof WriteError ? `${error.path} cannot be written` : atlas;
      throw new Error(`${subject}: ${withFlags(reasonOf(error))}`, { cause: error });
    }
  },
};

/** The edit that the words after the atlas ask for, and the paths of any new frames. */
function editOf(
  [word = "", ...rest]: string[],
  { animation, at }: { animation?: string; at?: string },
): [FrameEdit, string[]?] {
  const action = (["add", "replace", "move", "remove"] as const).find((it) => it === word);
  if (!action) throw new UsageError("add, replace, move or remove must follow the atlas");
  if (action === "add") {
    return [{ action, animation, at: at === undefined ? at : place("--at", at) }, rest];
  }
  if ((animation ?? at) !== undefined) throw new UsageError("only add takes --animation and --at");
  const [frame, ...more] = rest;
  if (frame === undefined) throw new UsageError("a frame's name is needed");
  if (action === "remove") return [{ action, frames: rest }];
  if (action === "replace") return [{ action, frame }, more];
  return [{ action, frame, to: place("the new place", more.join(" ")) }];
}

function place(what: string, text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new UsageError(`${what} is "${text}", but must be a whole number from 0`);
}
