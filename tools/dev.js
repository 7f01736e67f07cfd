// `npm run dev`: serves the page from its source, and reloads it when any of that changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { root } from "./build/run.js";
import { setUp } from "./build/setup.js";
import { buildWasm } from "./build/wasm.js";

const SOURCES = ["src", "Cargo.toml", "Cargo.lock", ".cargo"].map((path) => join(root, path));
/** A save in an editor, or a checkout, changes several files within this many milliseconds. */
const SETTLE_TIME = 100;

setUp();
console.error("Compiling the core. The first time takes a few minutes.");
await buildWasm(["full"], { quick: true });

const { createServer } = await import("vite");
const server = await createServer({
  root: join(root, "www"),
  clearScreen: false,
  plugins: [rustReload()],
  server: { host: "127.0.0.1", port: Number(process.env.PORT ?? 8080) },
});
await server.listen();
console.log(`Spritescope is at ${server.resolvedUrls.local[0]}`);

/** Compiles the core when its source changes. Then reloads the page, or shows the errors in it. */
function rustReload() {
  const isSource = (path) => SOURCES.some((it) => path === it || path.startsWith(it + sep));
  let timer;
  let queue = Promise.resolve();
  return {
    name: "rust-reload",
    // The glue is written before the WebAssembly, so a reload on its change could mix two builds.
    hotUpdate: ({ file }) => (file.includes("/www/wasm/") ? [] : undefined),
    configureServer({ watcher, environments: { client } }) {
      const rebuild = async () => {
        const errors = await compile();
        if (errors) return client.hot.send({ type: "error", err: { message: errors, stack: "" } });
        client.moduleGraph.invalidateAll();
        client.hot.send({ type: "full-reload" });
      };
      watcher.add(SOURCES).on("all", (_, path) => {
        if (!isSource(path)) return;
        clearTimeout(timer);
        timer = setTimeout(() => (queue = queue.then(rebuild)), SETTLE_TIME);
      });
    },
  };
}

/** Compiles in another process, so that the server goes on. Gives the errors, if it fails. */
async function compile() {
  console.log("Compiling the core…");
  const child = spawn(process.execPath, [join(root, "tools/build.js"), "--quick", "--core"], {
    stdio: ["ignore", "inherit", "pipe"],
  });
  let messages = "";
  child.stderr.setEncoding("utf8").on("data", (text) => (messages += text));
  child.stderr.pipe(process.stderr);
  const [status] = await once(child, "close");
  if (status !== 0) return stripVTControlCharacters(messages) || "The compiler was stopped.";
  console.log("Compiled.");
}
