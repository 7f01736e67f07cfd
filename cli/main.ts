#!/usr/bin/env node
// The command line: a thin shell on the same WebAssembly as the page.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { reasonOf } from "../www/core/errors";
import { type Command, UsageError } from "./command";
import { complain, print } from "./terminal";
import "./v8-flags";

/** Loading them all takes longer than checking a sprite. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  check: async () => (await import("./check")).check,
  serve: async () => (await import("./serve")).serve,
  inspect: async () => (await import("./inspect")).inspect,
  diff: async () => (await import("./diff")).diff,
  export: async () => (await import("./writers/export")).exportCommand,
  convert: async () => (await import("./writers/convert")).convert,
  pack: async () => (await import("./writers/pack")).pack,
  frames: async () => (await import("./writers/frames")).framesCommand,
  character: async () => (await import("./writers/character")).character,
  site: async () => (await import("./site")).site,
};

async function help(): Promise<string> {
  const lines = Object.entries(COMMANDS).map(
    async ([name, load]) => `  ${name.padEnd(11)}${(await load()).summary}`,
  );
  return `Spritescope plays and checks game sprites.

Usage: spritescope COMMAND [OPTIONS]

${(await Promise.all(lines)).join("\n")}

Run "spritescope COMMAND --help" for a command's options.
Exit status: 0 done, 1 failed, 2 wrong usage.`;
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError("a command is needed");
  if (name === "help" && args[0] !== undefined) return main([args[0], "--help"]);
  if (["--help", "-h", "help"].includes(name)) return print(await help()).then(() => 0);
  if (["--version", "-V", "-v"].includes(name)) return print(version).then(() => 0);
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) {
    const names = Object.keys(COMMANDS).join(", ");
    throw new UsageError(`there is no command "${name}"; the commands are ${names}`);
  }

  const options = { help: { type: "boolean", short: "h" } } as const;
  if (parseArgs({ args, options, strict: false }).values.help) {
    return print((await load()).help).then(() => 0);
  }
  // The core compiles on other threads while the command loads.
  const [module, command, { initSync }] = await Promise.all([
    WebAssembly.compile(readFileSync(new URL("spritescope.wasm", import.meta.url))),
    load(),
    import("#wasm"),
  ]);
  initSync({ module });
  return command.run(args);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  complain(reasonOf(error));
  if (error instanceof UsageError) {
    const name = Object.keys(COMMANDS).find((each) => each === process.argv[2]);
    console.error(`Run "spritescope ${name ? `${name} ` : ""}--help" for usage.`);
  }
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
