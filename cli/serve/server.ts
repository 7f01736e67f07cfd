// Serves the page, a mod's files, and news of their changes.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import * as http from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { byteLimits } from "#wasm";
import type { Change } from "../../www/page/live";
import { systemReason } from "../disk";
import type { Offered } from "./mod";
import type { Watcher } from "./watcher";

const FILES = "/live/files/";
const CHANGES = "/live/changes";
/** Tells the page that this is no static host. */
const MARK = '<meta name="spritescope-live" content="live/" />';
/** Another site can point its own name at this computer, but cannot make a browser send these. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

const HEADERS = {
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "SAMEORIGIN",
};

export function createServer(watcher: Watcher): http.Server {
  const page = readPage();
  const mostBytes = byteLimits().image;

  async function answer(request: http.IncomingMessage, response: http.ServerResponse) {
    const send = (status: number, body: string | Uint8Array, type = "text/plain; charset=utf-8") =>
      response.writeHead(status, { ...HEADERS, "content-type": type }).end(body);
    if (!OWN_HOST.test(request.headers.host ?? "")) {
      return send(403, "Spritescope answers only at 127.0.0.1 and localhost.");
    }
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.setHeader("allow", "GET, HEAD");
      return send(405, "Spritescope changes no file.");
    }
    const path = pathOf(request);
    if (path === undefined) return send(400, "The address is malformed.");
    if (path === CHANGES) return streamChanges(watcher, request, response);
    const own = page.get(path === "/" ? "/index.html" : path);
    if (own) return send(200, own.body, own.type);
    // A path is only ever looked up among those offered, never joined to a folder.
    const file = path.startsWith(FILES) && watcher.files.get(path.slice(FILES.length));
    if (!file) return send(404, "There is no such file.");
    if (file.size > mostBytes) return send(413, `it is past the limit of ${mostBytes >> 20} MB`);
    return file
      .blob()
      .then((blob) => blob.arrayBuffer())
      .then(
        (bytes) => send(200, new Uint8Array(bytes), "application/octet-stream"),
        (error: unknown) => send(404, systemReason(error)),
      );
  }

  return http.createServer((request, response) => void answer(request, response));
}

function pathOf(request: http.IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(request.url?.split("?")[0] ?? "");
  } catch {
    return undefined;
  }
}

/** Sends every file's name, and then each change, as server-sent events. */
function streamChanges(
  watcher: Watcher,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): void {
  response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" });
  if (request.method === "HEAD") return void response.end();
  const send = (changed: [string, Offered][], removed?: string[]) => {
    const files = changed.map(([path, { size, version, asset }]) => ({
      path,
      size,
      version,
      asset,
    }));
    response.write(`retry: 1000\ndata: ${JSON.stringify({ files, removed } satisfies Change)}\n\n`);
  };
  send([...watcher.files]);
  response.on("close", watcher.subscribe(send));
}

/** The built page, by URL path. Held in memory, it stays whole if it is built again meanwhile. */
function readPage(): Map<string, { body: string | Uint8Array; type: string }> {
  const folder = fileURLToPath(new URL("../www/dist", import.meta.url));
  if (!existsSync(folder)) throw new Error(`the page is missing from ${folder}`);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(
    files.map((name) => {
      const bytes = readFileSync(join(folder, name));
      const body =
        name === "index.html" ? bytes.toString().replace("</head>", `${MARK}</head>`) : bytes;
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      return [`/${name.replaceAll(sep, "/")}`, { body, type }];
    }),
  );
}
