import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { edits, layout, status } from "../workspace";
import { DATABASE } from "./name";

/** Loads the drafts once there may be some to offer, or an edit may be near. */
export function Drafts() {
  const offers = useSignal<FunctionComponent>();
  const load = async () => void (offers.value = (await import("./Offers")).Offers);
  const isEdited = edits.files.size > 0;
  const isNear = isEdited || ["Edit", "Problems", "Source"].includes(layout.tab);
  useEffect(() => {
    mayHaveDrafts()
      .then((may) => (may ? load() : undefined))
      .catch(() => undefined);
  }, []);
  useEffect(() => {
    const warn = () => isEdited && status.warn("Drafts could not be loaded, so save often.");
    if (isNear) load().catch(warn);
  }, [isNear, isEdited]);
  return offers.value ? <offers.value /> : null;
}

async function mayHaveDrafts(): Promise<boolean> {
  // Firefox before 126 cannot list them.
  if (typeof indexedDB.databases !== "function") return true;
  return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
}
