#!/usr/bin/env node
// The command line: a thin shell on the same WebAssembly as the page.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { initSync } from "#wasm";
import { version } from "../package.json";
import { reasonOf } from "../www/core/errors";
import { check } from "./check";
import { type Command, UsageError } from "./command";
import { diff } from "./diff";
import { inspect } from "./inspect";
import { serve } from "./serve";
import { site } from "./site";
import { complain, print } from "./terminal";
import { writers } from "./writers";

const COMMANDS: Record<string, Command> = { check, serve, inspect, diff, ...writers, site };

const HELP = `Spritescope plays and checks game sprites.

Usage: spritescope COMMAND [OPTIONS]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`)
  .join("\n")}

Run "spritescope COMMAND --help" for a command's options.
Exit status: 0 done, 1 failed, 2 wrong usage.`;

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError("a command is needed");
  if (name === "help" && args[0] !== undefined) return main([args[0], "--help"]);
  if (["--help", "-h", "help"].includes(name)) return print(HELP).then(() => 0);
  if (["--version", "-V", "-v"].includes(name)) return print(version).then(() => 0);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) {
    const names = Object.keys(COMMANDS).join(", ");
    throw new UsageError(`there is no command "${name}"; the commands are ${names}`);
  }

  const options = { help: { type: "boolean", short: "h" } } as const;
  if (parseArgs({ args, options, strict: false }).values.help) {
    return print(command.help).then(() => 0);
  }
  initSync({ module: readFileSync(new URL("spritescope.wasm", import.meta.url)) });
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
