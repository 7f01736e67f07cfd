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
import { review } from "./review";
import { Search } from "./search";
import { complain, escapeControls, hasColours, print, write } from "./terminal";

export const check: Command = {
  summary: "Say what is wrong with sprites or a whole mod, and fix what is certain",
  help: `Usage: spritescope check PATH... [OPTIONS]

Says what is wrong with each sprite, what the game will do, and how to fix it.
A PATH is a file, a folder or a zip. In a mod it also follows what the weeks,
charts, characters and levels name, and obeys spritescope.json.

  --fix           Make the fixes that are certain, and change nothing else
  --fix-all       Also make those that change how a sprite plays, or convert an
                  old dialect
  --format NAME   human (the default), json, or github for annotations in Actions
  --ignore CODE   Leave out a code, such as atlas/large-sheet, or all "warnings"
                  or "notes"; may repeat
  --strict        Fail on warnings too
  --verbose       Print notes in full, not as one counted line for each code
  --unused        List the images that nothing in a mod seems to use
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
      verbose: { type: "boolean" },
      unused: { type: "boolean" },
      ...READING,
    });
    const settings: CheckOptions = {
      style: oneOf("format", values.format ?? "human", ["human", "json", "github"]),
      colour: hasColours(),
      width: process.stdout.columns || undefined,
      ignore: (values.ignore ?? []).flatMap((list) => list.split(",")).map(ignorable),
      verbose: values.verbose ?? false,
      strict: values.strict ?? false,
      fix: values["fix-all"] ? "all" : values.fix ? "certain" : undefined,
    };
    const options = readingOptions(values);
    const search = await Search.of(positionals, values.assets, { followsReferences: true });
    const checker = new Checker(settings);
    const fixing = settings.fix && (await import("./fix"));
    // Nothing is printed until every file is saved, so a closed pipe cannot cut that short.
    const fixed = fixing ? await fixing.fixAll(search, checker, options) : [];
    const text = [...fixed].map(([path, fixes]) => checker.addFixed(path, [...fixes])).join("");
    let pending = text && settings.style === "human" ? `${text}\n` : text;

    const status = () => (checker.hasFailed() || search.failures > 0 ? 1 : 0);
    const flush = async (more: string) => {
      // A closed pipe ends the run with the status so far.
      process.exitCode = status();
      await write(pending + more);
      pending = "";
    };
    await review(search, checker, { ...options, proveFixes: true }, values.unused ?? false, flush);
    await flush("");
    const count = checker.count();
    process.exitCode = count > 0 ? status() : 1;
    if (count === 0 && search.failures === 0) complain(search.whyEmpty());
    const summary = checker.summary();
    if (summary === undefined) await print(escapeControls(JSON.stringify(checker.findings())));
    else if (count > 0) await write(summary);
    return process.exitCode;
  },
};

function ignorable(word: string): string {
  if (["warnings", "notes"].includes(word) || Checker.isCode(word)) return word;
  if (/^[a-z\d-]+\/[a-z\d-]+$/.test(word)) {
    // It may be the code of a later release, so the check goes on.
    complain(`--ignore is "${word}", but no problem has that code`);
    return word;
  }
  throw new UsageError(
    `--ignore is "${word}", but must be a code such as atlas/large-sheet, "warnings" or "notes"`,
  );
}
