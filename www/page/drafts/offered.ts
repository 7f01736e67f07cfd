// The drafts that earlier visits left behind, and what the user can do with them.

import { type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { fileName } from "../../core/paths";
import { oneAtATime } from "../../core/queue";
import { status, workspace } from "../workspace";
import { noteTrap } from "../workspace/traps";
import { deleteDraft, readDraft, readDrafts } from "./database";
import type { Draft, NeededFile } from "./format";
import { adopt, flush, isKept } from "./keeper";
import { claim, claimed, HAS_LOCKS, released } from "./locks";
import { apply, homeOf, openFiles, show } from "./restore";

export type Offer = Pick<Draft, "id" | "path" | "time"> & { isNew: boolean };

const list = signal<Offer[]>([]);
export const offers: ReadonlySignal<Offer[]> = list;

const enqueue = oneAtATime();
/** The drafts of other tabs, which are offered when those close. */
const awaited = new Set<string>();

export function offerDrafts(): void {
  const update = () => void enqueue(refresh);
  addEventListener("focus", update);
  document.addEventListener("visibilitychange", () => document.hidden || update());
  update();
}

export function restore(offer: Offer): Promise<void> {
  return withDraft(offer, "restored", async (draft, needed, release) => {
    const home = await homeOf(draft, needed);
    if (!home) return;
    await openFiles(draft, needed, home);
    await apply(draft, home);
    // Without locks, the tab that made the draft may still be writing to it.
    const goesOn = HAS_LOCKS && home.path === draft.path;
    if (goesOn) adopt(home.path, draft.sprite, draft.id, release);
    await show(draft, home);
    if ((await flush()) && !goesOn) await deleteDraft(draft.id);
  });
}

export function discard(offer: Offer): Promise<void> {
  return withDraft(offer, "discarded", async ({ id, path }) => {
    const answer = await workspace.questions.ask({
      title: "Discard the draft?",
      text: `Your unsaved work on ${fileName(path)} will be deleted for good.`,
      answers: ["Keep it", "Discard it"],
    });
    if (answer === "Discard it") await deleteDraft(id);
  });
}

type Work = (draft: Draft, needed: NeededFile[], release: () => void) => Promise<unknown>;

/** Does some work while no other tab can have the draft. */
function withDraft({ id, path }: Offer, done: string, work: Work): Promise<void> {
  workspace.typing.commit();
  return enqueue(async () => {
    // A second click comes after the first has dealt with it.
    if (!list.peek().some((offer) => offer.id === id)) return;
    const release = await claim(id);
    try {
      const [draft, needed] = await readDraft(id);
      if (draft && release) await work(draft, needed, release);
      else throw new Error("another tab has taken it");
    } catch (error) {
      if (!noteTrap(error)) status.warn(`${fileName(path)} was not ${done}: ${reasonOf(error)}.`);
    } finally {
      if (!isKept(id)) release?.();
      await refresh();
    }
  });
}

/** Storage that is refused has nothing to offer. The user hears of it on making an edit. */
async function refresh(): Promise<void> {
  const drafts = (await readDrafts().catch(() => [])).filter(({ id }) => !isKept(id));
  const taken = await claimed().catch(() => new Set<string>());
  list.value = drafts
    .filter(({ id }) => !taken.has(id))
    .map(({ id, path, time, original }) => ({ id, path, time, isNew: original === null }));
  for (const { id } of drafts.filter(({ id }) => taken.has(id) && !awaited.has(id))) {
    awaited.add(id);
    void released(id).then(() => (awaited.delete(id), enqueue(refresh)));
  }
}
