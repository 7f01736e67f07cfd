// The service worker, which lets the page open without a network.
//
// The network comes first, so a new release shows on the next visit. This worker keeps its own
// release whole until the last tab that uses it closes, since those tabs load code on demand.
// Until then it also serves the new release's tabs, from the cache that its successor has filled.

declare const self: ServiceWorkerGlobalScope;
/** Every file of the page, with the first of the paths that have its content. The build fills it in. */
declare const FILES: Record<string, string>;
/** A digest of them all. */
declare const RELEASE: string;

/** Milliseconds after which a silent network counts as none. */
const PATIENCE = 4000;
/** Several copies of the page may share an origin, and so its caches. */
const PREFIX = `spritescope ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const address = (path: string) => new URL(path, self.registration.scope).href;
const OWN = new Map(Object.entries(FILES).map(([path, first]) => [address(path), address(first)]));

/** These have a digest in their names, and never change. */
const isAsset = (url: string) => url.startsWith(address("assets/"));

self.addEventListener("install", (event) => {
  const fill = async () => {
    // Nothing is stored until all has arrived, so a cache holds a whole release or nothing.
    const download = async (url: string) => {
      const earlier = isAsset(url) && (await kept(url));
      const response = earlier || (await fetch(url, { cache: "no-cache" }));
      if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
      const type = response.headers.get("content-type") ?? "";
      return [url, new Blob([await response.blob()], { type })] as const;
    };
    const bodies = new Map(await Promise.all([...new Set(OWN.values())].map(download)));
    const cache = await caches.open(CACHE);
    const put = ([url, first]: [string, string]) => cache.put(url, new Response(bodies.get(first)));
    await Promise.all([...OWN].map(put)).catch(async (error: unknown) => {
      await caches.delete(CACHE);
      throw error;
    });
  };
  event.waitUntil(fill());
});

self.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    const others = (await releases()).filter((key) => key !== CACHE);
    await Promise.all(others.map((key) => caches.delete(key)));
    await self.clients.claim();
  };
  event.waitUntil(dropOthers());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = (origin + pathname).replace(/\/index\.html$/, "/");
  const isOurs = OWN.has(url) || isAsset(url);
  if (event.request.method === "GET" && isOurs) event.respondWith(answer(event.request, url));
});

async function answer(request: Request, url: string): Promise<Response> {
  const copy = await kept(url);
  if (isAsset(url)) return copy ?? fetch(request);
  // The browser's own cache may still hold the last release.
  const fetching = fetch(request, { cache: "no-cache" });
  if (!copy) return fetching;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, copy));
  const fresh = fetching.then((response) => (response.status < 500 ? response : copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

/** The names of this page's caches, the newest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((key) => key.startsWith(PREFIX)).reverse();
}

/** A file from the newest release that has it. */
async function kept(url: string): Promise<Response | undefined> {
  for (const cacheName of await releases()) {
    const copy = await caches.match(url, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
  return undefined;
}

export {};
