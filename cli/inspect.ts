// `spritescope inspect`

import { type Command, facing, parse, READING, READING_HELP, readingOptions } from "./command";
import { Search } from "./search";
import { complain, escapeControls, print } from "./terminal";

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
    const options = readingOptions(values);
    const search = await Search.of(positionals, values.assets);
    let [read, unread] = [0, search.failures];
    for await (const sprite of search.sprites({ of: "everything", facing: digit }, options)) {
      const data = sprite.inspect(digit);
      await print(escapeControls(JSON.stringify(data)));
      if (data.format !== "unknown") {
        read += 1;
      } else {
        unread += 1;
        complain(`${data.path}: ${data.diagnostics[0]?.message}`);
      }
    }
    if (read + unread === 0) complain("no sprites were found");
    return read > 0 ? 0 : 1;
  },
};
