// On a slow link, plays what the user opens with a small core until the page's own has arrived.
// The same files wait in the workspace's queue, so nothing here is ever handed over.

import { signal } from "@preact/signals";
import smallCoreUrl from "#small-core?url";
import { Scope } from "../../core/scope";
import { isCoreReady } from "./core";
import type { Given, Look } from "./small-core";

export const firstLook = signal<Look>();

let smallCore: Promise<typeof import("./small-core")> | undefined;
let given: Given[] = [];
/** Owns the newest reading. */
let scope = new Scope();

/** Settles once the connection is free again. A failure only means that there is no first look. */
export async function fetchSmallCore(): Promise<void> {
  const arriving = fetch(smallCoreUrl);
  smallCore = Promise.all([import("./small-core"), arriving]).then(async ([module, response]) => {
    await module.start(response);
    return module;
  });
  await smallCore.catch(() => undefined);
}

/** Files may come one by one, so each offer reads them all. */
export function offerFirstLook(items: Given[]): void {
  if (!smallCore || isCoreReady.peek()) return;
  const all = [...given, ...items];
  endFirstLook();
  given = all;
  const own = scope;
  smallCore
    .then(({ read }) => read(all, own))
    .then((look) => void (own.closed || (firstLook.value = look)))
    // The workspace says what is wrong with the files, when it reads them.
    .catch(() => undefined);
}

export function endFirstLook(): void {
  firstLook.value = undefined;
  scope.close();
  [given, scope] = [[], new Scope()];
}
