// The service worker, which lets the page open without a network.
//
// The network comes first, so a new release shows on the next visit. This worker keeps its own
// release whole until the last tab that uses it closes, since those tabs load code on demand.

declare const self: ServiceWorkerGlobalScope;
/** Every file of the page, and a digest of them all. The build fills these in. */
declare const FILES: string[];
declare const RELEASE: string;

/** Milliseconds after which a silent network counts as none. */
const PATIENCE = 4000;
/** Several copies of the page may share an origin, and so its caches. */
const PREFIX = `spritescope ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const address = (path: string) => new URL(path, self.registration.scope).href;
const OWN = new Set(FILES.map(address));

self.addEventListener("install", (event) => {
  const requests = [...OWN].map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    const others = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);
    await Promise.all(others.map((key) => caches.delete(key)));
    await self.clients.claim();
  };
  event.waitUntil(dropOthers());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && OWN.has(url)) event.respondWith(answer(event.request, url));
});

async function answer(request: Request, url: string): Promise<Response> {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // These have a digest in their names, and never change.
  if (url.startsWith(address("assets/"))) return kept;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

export {};
