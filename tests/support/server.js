// A static file server on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves folders under URL prefixes, as in `{ "/site/": folder }`. `intercept(request, response)`
 * sees each request first, and returns true if it answered it.
 */
export async function serve(mounts, intercept = () => false) {
  const server = createServer(async (request, response) => {
    if (await intercept(request, response)) return;
    try {
      const path = posix.normalize(
        decodeURIComponent(new URL(request.url, "http://host").pathname),
      );
      const prefix = Object.keys(mounts).find((each) => path.startsWith(each));
      const file = join(
        mounts[prefix],
        path.slice(prefix.length),
        path.endsWith("/") ? "index.html" : "",
      );
      const body = await readFile(file);
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
