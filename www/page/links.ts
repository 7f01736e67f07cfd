// Opens the sprite that the page's address names, as in `?src=bf.xml&animation=idle`.

import { reasonOf } from "../core/errors";
import { Scope } from "../core/scope";
import { status } from "./workspace";

/** The address of each file that came by link, by its path in the library. */
export const linked = new Map<string, string>();

export function followLink(): void {
  const query = new URLSearchParams(location.search);
  if (!query.get("src")) return;
  // The library reads files when it needs them, so the downloads are kept unless this fails.
  const scope = new Scope();
  import("./embed/open-link")
    .then(({ openLink }) => openLink(query, scope))
    .catch((error: unknown) => {
      status.setProgress(undefined);
      if (!scope.closed) status.warn(`The link could not be opened. ${reasonOf(error)}`);
      scope.close();
    });
}
