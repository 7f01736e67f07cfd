// Reads sprites again after one of their files was edited.

import { Claims, type DiagnosticData } from "#wasm";
import { current, isImage, type Item, itemAt, items, project, publish, readItem } from "./library";
import { noteTrap } from "./traps";

/** Milliseconds without an edit before sprites that are not on stage are brought up to date. */
const LULL = 400;

const outdated = new WeakMap<Item, DiagnosticData | undefined>();
const latest = new Map<string, object>();
const edited = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Whether it shows an earlier reading, since its text is now broken. */
export function isOutdated(item: Item): boolean {
  return outdated.has(item);
}

/** The error that broke the text of an outdated sprite. */
export function breakage(item: Item): DiagnosticData | undefined {
  return outdated.get(item);
}

/** Brings the stage up to date with a file. `holds` keeps the last good sprite if it is broken. */
export async function refresh(path: string, holds: boolean): Promise<void> {
  edited.add(path);
  clearTimeout(timer);
  timer = setTimeout(() => void catchUp().catch(noteTrap), LULL);
  const shown = current.peek();
  if (shown) await renew(shown.path, holds);
}

async function renew(path: string, holds: boolean): Promise<void> {
  const token = {};
  latest.set(path, token);
  const fresh = await readItem(path);
  const old = itemAt(path);
  if (!old || latest.get(path) !== token) return fresh.handle.free();
  const cause = holds ? fresh.handle.breakage(old.handle) : undefined;
  if (cause === undefined) return publish([fresh]);
  const summary = { ...old.summary, diagnostics: fresh.summary.diagnostics };
  const held = { ...old, handle: old.handle.copy(), summary };
  fresh.handle.free();
  outdated.set(held, summary.diagnostics[cause]);
  publish([held]);
}

/** Other sprites may share the edited files, and images may have gained or lost their users. */
async function catchUp(): Promise<void> {
  const paths = new Set(edited);
  edited.clear();
  const others = items.peek().filter((item) => item !== current.peek());
  for (const { path, summary } of others) {
    if (summary.texts.some((text) => paths.has(text))) await renew(path, false);
  }
  const claims = new Claims();
  for (const item of items.peek()) if (!isImage(item)) claims.add(item.handle);
  const loose = new Set(project().files.looseImages(claims));
  claims.free();
  const freed = [...loose].filter((path) => !itemAt(path)).map((path) => readItem(path));
  const taken = items.peek().filter((item) => isImage(item) && !loose.has(item.path));
  publish(
    await Promise.all(freed),
    taken.map(({ path }) => path),
  );
}
