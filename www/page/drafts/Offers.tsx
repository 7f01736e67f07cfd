// Import this on demand. Loading it starts the keeping and the offering of drafts.

import { useSignal } from "@preact/signals";
import { fileName, folderOf } from "../../core/paths";
import { IconButton } from "../parts/Icon";
import { library } from "../workspace";
import "./drafts.css";
import { keepDrafts } from "./keeper";
import { discard, type Offer, offerDrafts, offers, restore } from "./offered";

keepDrafts();
offerDrafts();

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A bar under the header that lists the drafts of earlier visits. */
export function Offers() {
  const hiddenAt = useSignal("");
  const all = offers.value;
  // It comes back when there is another draft, or the file of one is opened.
  const state = all.map(({ id, path }) => `${id} ${library.entries.has(path)}`).join();
  if (all.length === 0 || hiddenAt.value === state) return null;
  return (
    <section class="drafts" aria-label="Drafts">
      <div class="drafts-head">
        <p role="status">This browser has kept your unsaved work.</p>
        {all.length > 1 && (
          <button type="button" onClick={() => all.toReversed().forEach((it) => void restore(it))}>
            Restore all
          </button>
        )}
        <IconButton icon="close" label="Hide the drafts" onClick={() => (hiddenAt.value = state)} />
      </div>
      <ul>
        {all.map((offer) => (
          <Row key={offer.id} offer={offer} />
        ))}
      </ul>
    </section>
  );
}

function Row({ offer }: { offer: Offer }) {
  const { id, path, time, isNew } = offer;
  const details = [isNew && "New sprite", WHEN.format(time), folderOf(path)].filter(Boolean);
  return (
    <li>
      <p id={`draft-${id}`} title={path}>
        <strong>{fileName(path)}</strong> <small class="quiet">{details.join(" · ")}</small>
      </p>
      <button
        type="button"
        class="primary"
        aria-describedby={`draft-${id}`}
        onClick={() => void restore(offer)}
      >
        Restore
      </button>
      <button type="button" aria-describedby={`draft-${id}`} onClick={() => void discard(offer)}>
        Discard
      </button>
    </li>
  );
}
