// Fetches each address once for all who want it, and says why when that fails.

import { SpriteError } from "./errors";
import { type Scope, Shared } from "./scope";
import { bodyOf, unlessStalled } from "./stall";
import type { StoredFile } from "./store";

export interface Download extends StoredFile {
  /** Where it came from, after redirects. */
  readonly url: string;
}

const downloads = new Shared<Download>();

/** Starts a download, kept until `scope` closes. A `confined` one never leaves its origin. */
export function download(url: URL, scope: Scope, confined = false): Promise<Download> {
  const address = url.href.replace(/#.*/s, "");
  return downloads.take(address, scope, async (own) => {
    const control = new AbortController();
    own.defer(() => control.abort());
    const { signal } = control;
    // Only for the page's own origin can the browser follow just the redirects that stay there.
    const guard: RequestInit = isLocal(url) ? { mode: "same-origin" } : { redirect: "manual" };
    const name = shortened(address);
    const fetching = fetch(address, { signal, ...(confined && guard) }).catch(async () => {
      throw await refusal(url, confined, signal);
    });
    const response = await unlessStalled(fetching, name);
    if (response.status === 404 || response.status === 410) {
      throw new SpriteError("not-found", `${name} was not found (${response.status}).`);
    } else if (response.status < 200 || (response.status >= 300 && response.status < 400)) {
      throw redirected(url);
    } else if (!response.ok) {
      throw new SpriteError("http", `The server answered ${response.status} for ${name}.`);
    }
    let body: Promise<Blob> | undefined;
    const blob = () =>
      (body ??= bodyOf(response, name).catch((error: unknown) => {
        if (!own.closed) downloads.spoil(address);
        if (error instanceof SpriteError) throw error;
        throw new SpriteError("network", `The download of ${name} broke off.`);
      }));
    // Many servers answer with a page of their own for a file that they lack.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      if (/^\s*<(!doctype html|html)/i.test(await (await blob()).slice(0, 256).text())) {
        const message = `${name} was not found: the server sent a web page in its place.`;
        throw new SpriteError("not-found", message);
      }
    }
    const size = Number(response.headers.get("content-length"));
    return { url: response.url || address, size, blob };
  });
}

function isLocal(url: URL): boolean {
  return url.origin === globalThis.origin;
}

/** A browser hides why a fetch failed, so a second, laxer one tells the causes apart. */
async function refusal(url: URL, confined: boolean, signal: AbortSignal): Promise<SpriteError> {
  const probe = (init: RequestInit) =>
    fetch(url, { method: "HEAD", signal, ...init }).catch(() => undefined);
  const name = shortened(url.href);
  if (url.protocol === "file:") {
    return new SpriteError("network", `${name} is a local file. Serve it over HTTP.`);
  }
  if (confined && isLocal(url) && (await probe({ redirect: "manual" }))?.status === 0) {
    return redirected(url);
  }
  // A probe without CORS follows redirects, so none is made for a confined file.
  const reached = confined ? !isLocal(url) : await probe({ mode: "no-cors" });
  if (reached && globalThis.origin && (!isLocal(url) || (reached as Response).status === 0)) {
    const advice = "Its server must send an Access-Control-Allow-Origin header.";
    return new SpriteError("cors", `CORS does not let this page read ${name}. ${advice}`);
  }
  const causes = "The server is out of reach, or the page's connect-src does not allow it.";
  return new SpriteError("network", `${name} could not be fetched. ${causes}`);
}

function redirected(url: URL): SpriteError {
  const why = "which is not followed for a file that a sprite names";
  return new SpriteError("http", `${shortened(url.href)} is a redirect, ${why}.`);
}

/** An address short enough for a message, as a data: URL is not. */
function shortened(address: string): string {
  return address.length > 200 ? `${address.slice(0, 200)}…` : address;
}
