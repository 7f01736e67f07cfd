// `spritescope serve`

import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Command, parse, UsageError } from "../command";
import { systemReason } from "../disk";
import { escapeControls, print } from "../terminal";
import { Mod } from "./mod";
import { createServer } from "./server";
import { Watcher } from "./watcher";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 8421;

export const serve: Command = {
  summary: "Open the page on a mod, and update it as files are saved",
  help: `Usage: spritescope serve [PATH] [OPTIONS]

Opens the page on PATH, and updates the view whenever a definition or an image is
saved. PATH is a folder, a zip or one sprite; the default is the current folder.
Only sprites, images and the files that they use are sent. Only this computer can
connect, and no file is changed.

  --assets DIR    A folder that supplies images, such as the base game's; may repeat
  --port N        The port (default ${USUAL_PORT}, or any free one if that is taken)
  --no-open       Print the address without opening a browser

Example: spritescope serve mods/my-mod`,

  async run(args) {
    const { values, positionals } = parse(args, {
      assets: { type: "string", multiple: true },
      port: { type: "string" },
      "no-open": { type: "boolean" },
    });
    if (positionals.length > 1) throw new UsageError("serve takes one path");
    const port = values.port === undefined ? undefined : portOf(values.port);
    const [path = "."] = positionals;
    const watcher = await Watcher.of(new Mod(path, values.assets ?? []));
    const server = createServer(watcher);
    await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
      if (port === undefined) return listen(server, 0);
      throw new Error(`port ${port} cannot be used: ${systemReason(error)}`);
    });
    const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    await print(`Serving ${escapeControls(path)} at ${address}\nPress Ctrl+C to stop.`);
    if (process.stdout.isTTY && !values["no-open"]) openBrowser(address);
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    server.close();
    server.closeAllConnections();
    return 0;
  },
};

function portOf(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) < 2 ** 16) return Number(value);
  throw new UsageError(`--port is "${value}", but must be a number from 0 to 65535`);
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), "listening");
}

/** Where there is no browser, the printed address is enough. */
function openBrowser(address: string): void {
  const openers: Record<string, string> = { win32: "explorer", darwin: "open" };
  const opener = openers[process.platform] ?? "xdg-open";
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}
