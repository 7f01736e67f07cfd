// A sprite's files on a web server.

import { download } from "./download";
import { asSpriteError, type SpriteError } from "./errors";
import { fileName } from "./paths";
import type { Scope } from "./scope";
import { fromBlob, type Store, type StoredFile } from "./store";

/** Where a sprite is. Its author chose none of this, so it may lead to any origin. */
export interface Address {
  /** The definition. With `text`, it is only what images are relative to. */
  url: URL;
  /** The definition's text, in place of fetching it. */
  text?: string;
  /** The sheet to use in place of an atlas's own. */
  image?: URL;
  /** The folder of the game's own files. */
  assets?: URL;
}

/** What inline text is called when its address is a folder. No file of that name is fetched. */
const UNNAMED = "(source)";
/** A larger image waits for the core, which applies the limits. */
const MOST_EARLY_BYTES = 32 << 20;

/**
 * Paths are those of the definition's origin, decoded. Whatever a sprite writes in one becomes
 * the path of a URL on that origin and nothing else.
 */
export class WebStore implements Store {
  readonly access = "web";
  readonly address: Address;
  /** The definition's path. */
  readonly path: string;
  /** The path that stands for `address.image`. */
  readonly image: string | undefined;
  /** Why each file that was asked for in vain could not be had. */
  readonly faults = new Map<string, SpriteError>();
  /** Whether text files may come from `address.assets`. Images always may. */
  borrowsText = false;
  readonly #base: URL;
  readonly #definition: StoredFile;
  readonly #scope: Scope;

  /** Fetches the definition. Downloads are kept until `scope` closes. */
  static async open(address: Address, scope: Scope): Promise<WebStore> {
    const { url, text, image } = address;
    // Its failure is reported when the sprite asks for it.
    if (image) download(image, scope).catch(() => undefined);
    if (text !== undefined) return new WebStore(address, url, fromBlob(new Blob([text])), scope);
    const file = await download(url, scope);
    return new WebStore(address, new URL(file.url), file, scope);
  }

  /**
   * Fetches the image that a definition will probably want, while the core that can
   * tell is still on its way. A wrong guess costs a request.
   */
  static anticipate({ url, image }: Address, scope: Scope): void {
    const path = pathOf(url);
    const isGuess = !image && hasFolders(url) && path.endsWith(".xml");
    const sheet = isGuess ? onOrigin(url, path.replace(/xml$/, "png")) : image;
    if (!sheet) return;
    // What goes wrong is found again, and told, if the core does ask for the image.
    download(sheet, scope, isGuess)
      .then((file) => (file.size > MOST_EARLY_BYTES ? undefined : file.blob()))
      .catch(() => undefined);
  }

  private constructor(address: Address, base: URL, definition: StoredFile, scope: Scope) {
    this.address = address;
    this.path = pathOf(base);
    this.image = address.image && `image:${pathOf(address.image)}`;
    this.#base = base;
    this.#definition = definition;
    this.#scope = scope;
  }

  async find(path: string): Promise<StoredFile | undefined> {
    const own = path === this.path ? this.#definition : await this.#fetch(path, this.#url(path));
    const mayBorrow = this.borrowsText || /\.(png|jpe?g|webp|gif|bmp)$/i.test(path);
    const file = own ?? (mayBorrow ? await this.borrow(path) : undefined);
    const blob = (file: StoredFile) =>
      file.blob().catch((error: unknown) => {
        this.faults.set(path, asSpriteError(error));
        throw error;
      });
    return file && { size: file.size, blob: () => blob(file) };
  }

  /** The game's own file for a path, going by the part of that from its `images` folder on. */
  async borrow(path: string): Promise<StoredFile | undefined> {
    const { assets } = this.address;
    if (!assets) return undefined;
    const [, library, below] = /^(?:.*\/)?(.*?)\/images\/(.*)/s.exec(`/${path}`) ?? [];
    const folder = decoded(assets.pathname).replace(/\/?$/, "/");
    const places =
      below === undefined || folder.endsWith("/images/")
        ? [below ?? fileName(path)]
        : ["", "shared/", `${library}/`].map((it) => `${it}images/${below}`);
    for (const place of new Set(places)) {
      const file = await this.#fetch(path, onOrigin(assets, folder + place));
      if (file) return (this.faults.delete(path), file);
    }
    return undefined;
  }

  async #fetch(path: string, url: URL | undefined): Promise<StoredFile | undefined> {
    try {
      return url && (await download(url, this.#scope, path !== this.image));
    } catch (error) {
      // Formats try several names, and a server may refuse a wrong one in any way.
      const fault = asSpriteError(error);
      if (fault.code !== "not-found" || !this.faults.has(path)) this.faults.set(path, fault);
      return undefined;
    }
  }

  key(path: string): string {
    const url = path === this.path ? this.#base : this.#url(path);
    return url ? url.href + (this.address.assets?.href ?? "") : "";
  }

  #url(path: string): URL | undefined {
    if (path === this.image) return this.address.image;
    if (!hasFolders(this.#base) || path.includes(`/${UNNAMED}.`)) return undefined;
    return onOrigin(this.#base, path);
  }
}

function onOrigin(base: URL, path: string): URL {
  const url = new URL("/", base);
  // The setter escapes `?` and `#`, and takes `//host` as a path.
  url.pathname = encodeURI(path);
  return url;
}

/** A blob: or data: URL has nothing beside it. */
function hasFolders(url: URL): boolean {
  return url.pathname.startsWith("/");
}

function pathOf(url: URL): string {
  const path = hasFolders(url) ? decoded(url.pathname) : "/";
  return path.endsWith("/") ? path + UNNAMED : path;
}

/** Undoes percent-encoding, unless the text has a bare `%`. */
export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
