import { untracked } from "@preact/signals";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { Lazy } from "../parts/Lazy";
import { capitalised } from "../words";
import "./edit.css";
import { KINDS } from "./kinds";
import { looseImages } from "./loose-images";
import { openNew } from "./New";
import "./new.css";

/** The list of what can be made, or the screen of the kind that has this `id`. */
export function NewDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [images] = useState(() => untracked(looseImages));
  const kind = KINDS.find((kind) => kind.id === id);
  return (
    <Dialog key={id} title={kind ? (kind.title ?? `New ${kind.label}`) : "New"} onClose={onClose}>
      {kind ? (
        <Lazy load={kind.load} props={{ images, onClose }} onFailure={onClose} />
      ) : (
        <ul class="kinds">
          {KINDS.filter(({ title }) => !title).map(({ id, label, hint }) => (
            <li key={id}>
              <button type="button" aria-describedby={`kind-${id}`} onClick={() => openNew(id)}>
                {capitalised(label)}
              </button>
              <small id={`kind-${id}`}>{hint}</small>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
