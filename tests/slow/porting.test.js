// Real characters, ported through all three engines, as `inspect` then shows them.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { character, check, load } from "../../dist/node.js";
import { corpus, needsCorpus } from "../support/files.js";

/** From a slot's corner to the feet that V-Slice marks. */
const FEET = { opponent: [214, 767], player: [210, 762], girlfriend: [352, 657] };
const WAYS = {
  psych: ["vslice", "codename", "psych"],
  vslice: ["psych", "codename", "vslice"],
  codename: ["vslice", "psych", "codename"],
  kade: ["codename", "vslice", "psych"],
};

/** The left, top, right and bottom of a frame's pieces, from the slot's corner. */
function edges({ origin, quads }, [x, y]) {
  const corners = quads.flatMap(({ rect: [, , w, h], matrix: [a, b, c, d, tx, ty] }) =>
    [
      [0, 0],
      [w, 0],
      [0, h],
      [w, h],
    ].map(([u, v]) => [a * u + c * v + tx, b * u + d * v + ty]),
  );
  const [xs, ys] = [x, y].map((by, axis) => corners.map((it) => it[axis] - origin[axis] + by));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Each pose's frames. One that follows another has Psych's name. */
function posesOf({ format, animations }, slot) {
  const by = format === "vslice" ? FEET[slot] : [0, 0];
  const named = ({ name, frames }) => [name.replace(/(-hold|(?<!death)Loop)$/, "-loop"), frames];
  const placed = ([name, frames]) => [
    name,
    frames.map((frame) => frame.quads.length > 0 && edges(frame, by)),
  ];
  return new Map(
    animations
      .filter(({ frames }) => frames.length > 0)
      .map(named)
      .map(placed),
  );
}

async function inspect(source, path) {
  const sprite = await load(source, { path });
  return sprite.inspect().finally(() => sprite.free());
}

/** Says how far the worst edge is from its place. */
async function trip(path) {
  const source = await inspect(path);
  let [from, worst, isCopied] = [[path], 0, true];
  for (const engine of WAYS[source.format]) {
    const { files, definition, slot, notes } = await character(from[0], { engine, path: from[1] });
    from = [
      Object.fromEntries(files.map((file) => [`mod/${file.name}`, file])),
      `mod/${definition}`,
    ];
    const { diagnostics } = await check(from[0], { ignore: ["notes"] });
    assert.deepEqual(diagnostics, [], `${path} in ${engine}`);
    const ported = posesOf(await inspect(...from), slot);
    isCopied &&= !notes.some((note) => note.includes("drawn on new sheets"));
    for (const [name, frames] of posesOf(source, slot)) {
      const what = `${name} of ${path} in ${engine}`;
      assert.equal(ported.get(name)?.length, frames.length, what);
      for (const [index, old] of frames.entries()) {
        // A frame that is drawn again is also trimmed, so it may lie within its old edges.
        const outward = (edge, side) => (edge - old[side]) * (side < 2 ? -1 : 1);
        const moves = old ? ported.get(name)[index].map(outward) : [];
        worst = Math.max(worst, ...(isCopied ? moves.map(Math.abs) : moves));
        assert.ok(worst <= (isCopied ? 0.51 : 1.5), `${what} is ${worst} px out`);
      }
    }
  }
  return `${worst.toFixed(2)} px, ${isCopied ? "copied" : "redrawn"}`;
}

test(
  "every real character comes through all three engines in its place",
  needsCorpus,
  async (t) => {
    const folders = process.env.SPRITESCOPE_MOD ?? join(corpus, "sparrow");
    const isCharacter = /(^|\/)(?<!images\/.*)characters\/[^/]+\.(json|xml)$|Offsets\.txt$/;
    const paths = readdirSync(folders, { recursive: true }).map((it) => it.split(sep).join("/"));
    const found = paths.filter((path) => isCharacter.test(path));
    assert.ok(found.length > 0);
    for (const path of found) {
      await t.test(path, async (own) => {
        try {
          own.diagnostic(await trip(join(folders, path)));
        } catch (error) {
          // A mod may use the game's art, or have a character that only a script moves.
          const isIncomplete = error.code === "broken" && /is missing|no idle/.test(error.message);
          if (!process.env.SPRITESCOPE_MOD || !isIncomplete) throw error;
          own.skip(error.message);
        }
      });
    }
  },
);
