// `spritescope inspect`

import type { Inspection, SpriteHandle } from "#wasm";
import { type Command, facing, parse, READING, READING_HELP, readingOptions } from "./command";
import { Search } from "./search";
import { complain, escapeControls, write } from "./terminal";

/** How much text is gathered before it is written. */
const CHUNK_LENGTH = 1 << 16;

export const inspect: Command = {
  summary: "Print each sprite's animations, frames and problems as JSON",
  help: `Usage: spritescope inspect PATH... [OPTIONS]

Prints one line of JSON for each sprite, broken ones included.
A PATH is a file, a folder or a zip.

  --facing N      Which way a WeiNGINE sprite faces, as a keypad digit (default 2)
${READING_HELP}

Example: spritescope inspect images/creatures/snowball/snowball.sprite`,

  async run(args) {
    const { values, positionals } = parse(args, {
      facing: { type: "string" },
      ...READING,
    });
    const digit = facing(values.facing);
    const options = { ...readingOptions(values), proveFixes: true };
    const search = await Search.of(positionals, values.assets);
    let [read, unread] = [0, search.failures];
    for await (const sprite of search.sprites({ of: "everything", facing: digit }, options)) {
      const data = sprite.inspectOutline();
      await printLine(jsonOf(data, sprite, digit));
      if (data.format !== "unknown") {
        read += 1;
      } else {
        unread += 1;
        complain(`${data.path}: ${data.diagnostics[0]?.message}`);
      }
    }
    if (read + unread === 0) complain(search.whyEmpty());
    return read > 0 ? 0 : 1;
  },
};

/** A sprite's JSON in pieces, with only a few of its frames in memory at once. */
function* jsonOf(outline: Inspection, sprite: SpriteHandle, digit: number): Generator<string> {
  // No string can hold this, as its quotes would be escaped.
  const EMPTY = '"frames":[]';
  const [start = "", ...rest] = JSON.stringify(outline).split(EMPTY);
  yield start;
  for (const [animation, after] of rest.entries()) {
    yield '"frames":[';
    for (let done = 0, frames; (frames = sprite.inspectFrames(animation, done, digit)).length;) {
      yield (done > 0 ? "," : "") + JSON.stringify(frames).slice(1, -1);
      done += frames.length;
    }
    yield `]${after}`;
  }
}

async function printLine(pieces: Iterable<string>): Promise<void> {
  let text = "";
  for (const piece of pieces) {
    text += escapeControls(piece);
    if (text.length < CHUNK_LENGTH) continue;
    await write(text);
    text = "";
  }
  await write(`${text}\n`);
}
