// `npm start`: sets up, builds, and serves the page on loopback.

import { join } from "node:path";
import { build } from "./build/index.js";
import { root } from "./build/run.js";

await build({ quick: process.argv.includes("--quick") });
const { preview } = await import("vite");
const port = Number(process.env.PORT ?? 8080);
const server = await preview({ root: join(root, "www"), preview: { host: "127.0.0.1", port } });
console.log(`Spritescope is at ${server.resolvedUrls.local[0]}`);
