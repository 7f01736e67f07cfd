// `spritescope check`

import { Checker, type CheckOptions } from "#wasm";
import {
  type Command,
  oneOf,
  parse,
  READING,
  READING_HELP,
  readingOptions,
  UsageError,
} from "./command";
import { fixAll } from "./fix";
import { Search } from "./search";
import { complain, escapeControls, hasColours, print, write } from "./terminal";

export const check: Command = {
  summary: "Say what is wrong with sprites, and fix what is certain",
  help: `Usage: spritescope check PATH... [OPTIONS]

Says what is wrong with each sprite, what the game will do, and how to fix it.
A PATH is a file, a folder or a zip.

  --fix           Make the fixes that are certain, and change nothing else
  --fix-all       Also make those that change how a sprite plays, or convert an
                  old dialect
  --format NAME   human (the default), json, or github for annotations in Actions
  --ignore CODE   Leave out a code, such as atlas/large-sheet, or all "warnings"
                  or "notes"; may repeat
  --strict        Fail on warnings too
${READING_HELP}

Exit status: 0 no errors, 1 an error or a path that cannot be read, 2 wrong usage.

Examples:
  spritescope check my-mod --fix
  spritescope check my-addon --assets supertux/data/images --format github`,

  async run(args) {
    const { values, positionals } = parse(args, {
      fix: { type: "boolean" },
      "fix-all": { type: "boolean" },
      format: { type: "string" },
      ignore: { type: "string", multiple: true },
      strict: { type: "boolean" },
      ...READING,
    });
    const settings: CheckOptions = {
      style: oneOf("format", values.format ?? "human", ["human", "json", "github"]),
      colour: hasColours(),
      width: process.stdout.columns || undefined,
      ignore: (values.ignore ?? []).flatMap((list) => list.split(",")).map(ignorable),
      strict: values.strict ?? false,
      fix: values["fix-all"] ? "all" : values.fix ? "certain" : undefined,
    };
    const options = readingOptions(values);
    const search = await Search.of(positionals, values.assets);
    const checker = new Checker(settings);
    // Nothing is printed until every file is saved, so a closed pipe cannot cut that short.
    const fixed = settings.fix ? await fixAll(search, checker, options) : [];
    let text = [...fixed].map(([path, fixes]) => checker.addFixed(path, [...fixes])).join("");
    if (text && settings.style === "human") text += "\n";

    let count = 0;
    const status = () => (checker.hasFailed() || search.failures > 0 ? 1 : 0);
    for await (const sprite of search.sprites("whole", { ...options, proveFixes: true })) {
      count += 1;
      text += checker.add(sprite);
      // A closed pipe ends the run with the status so far.
      process.exitCode = status();
      await write(text);
      text = "";
    }
    process.exitCode = count > 0 ? status() : 1;
    if (count === 0 && search.failures === 0) complain("no sprites were found");
    const summary = checker.summary();
    if (summary === undefined) await print(escapeControls(JSON.stringify(checker.findings())));
    else if (count > 0) await write(summary);
    return process.exitCode;
  },
};

function ignorable(word: string): string {
  if (/^(warnings|notes|[a-z\d-]+\/[a-z\d-]+)$/.test(word)) return word;
  throw new UsageError(
    `--ignore is "${word}", but must be a code such as atlas/large-sheet, "warnings" or "notes"`,
  );
}
