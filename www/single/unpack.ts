// Starts spritescope.html. A page on a disk may fetch no file, so all that it needs is packed in
// it, and gets a blob's address here. The page's own code is the same as on a site.

import { reasonOf } from "../core/errors";
import type { BlobRequest } from "./worker-start";

/** Filled in by the build. */
declare const CONTENTS: {
  /** What comes before a path that stands for its file's address. */
  mark: string;
  /** Where each file starts and ends, once unpacked. */
  places: Record<string, [number, number]>;
  script: string;
  styles: string;
};

const { mark, places, script, styles } = CONTENTS;
const TYPES: Record<string, string> = {
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

// In a browser that is too old, index.html has put a message in its place.
const app = document.getElementById("app");
if (app) {
  unpack().then(start, (error: unknown) => {
    app.role = "alert";
    app.textContent = `This file is damaged (${reasonOf(error)}). Download it again.`;
  });
}

async function unpack(): Promise<Uint8Array<ArrayBuffer>> {
  const holder = document.getElementById("packed");
  const { body } = await fetch(`data:application/gzip;base64,${holder?.textContent}`);
  holder?.remove();
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

function start(bytes: Uint8Array<ArrayBuffer>): void {
  const contentOf = (path: string) => bytes.subarray(...(places[path] ?? [0, 0]));
  const typeOf = (path: string) => TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "";
  const addresses = new Map<string, string>();
  const addressOf = (path: string) => {
    const content = /\.(js|css)$/.test(path) ? () => linked(path) : () => contentOf(path);
    const address =
      addresses.get(path) ?? URL.createObjectURL(new Blob([content()], { type: typeOf(path) }));
    addresses.set(path, address);
    return address;
  };
  const linked = (path: string): string =>
    new TextDecoder()
      .decode(contentOf(path))
      .replace(new RegExp(`${mark}([^"'\`)]+)`, "g"), (_, other: string) => addressOf(other));

  // The samples, and the element's files for Embed, are asked for as if they lay beside the page.
  const folder = new URL(".", location.href).href;
  const fetchElsewhere = fetch;
  window.fetch = (input, options) => {
    const { href } = new URL(input instanceof Request ? input.url : input, location.href);
    const path = Object.keys(places).find((path) => new URL(path, folder).href === href);
    if (path === undefined) return fetchElsewhere(input, options);
    return Promise.resolve(new Response(new Blob([contentOf(path)], { type: typeOf(path) })));
  };
  // Chromium starts no module worker from a disk. These import nothing, so they run as scripts.
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, { ...options, type: "classic" });
      this.addEventListener("message", readForWorker);
    }
  };

  document.head.append(
    Object.assign(document.createElement("style"), { textContent: linked(styles) }),
    Object.assign(document.createElement("script"), {
      type: "module",
      textContent: linked(script),
    }),
  );
}

function readForWorker(event: MessageEvent<Partial<BlobRequest>>): void {
  const [blob, port] = [event.data.blobToRead, event.ports[0]];
  if (!blob || !port) return;
  event.stopImmediatePropagation();
  blob.arrayBuffer().then(
    (bytes) => port.postMessage(bytes, [bytes]),
    (error: unknown) => port.postMessage(reasonOf(error)),
  );
}
