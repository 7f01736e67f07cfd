import { countFrames } from "#wasm";
import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { capitalised, counted } from "../words";
import { library, type OpenSprite } from "../workspace";
import { KINDS } from "./kinds";
import { openNew } from "./New";
import "./new.css";

/** The roots for whose images the user has hidden the offer. */
const hidden = signal<string[]>([]);

/** Offers to make a sprite of loose images, and says if the one that shows is animated. */
export function Offer({ sprite }: { sprite: OpenSprite }) {
  const { files, store } = library.project;
  const frames = useSignal(0);
  useEffect(() => {
    const count = async () => {
      const blob = await (await store.find(sprite.path))?.blob();
      if (blob) frames.value = countFrames(new Uint8Array(await blob.arrayBuffer()));
    };
    // An image that cannot be read is among the sprite's problems.
    count().catch(() => undefined);
  }, [store.key(sprite.path)]);
  const root = files.rootOf(sprite.path);
  const isAnimated = frames.value > 1;
  if (!isAnimated && hidden.value.includes(root)) return null;
  const kinds = KINDS.filter(({ fromFrames }) => fromFrames);
  const turns = hasFacings(sprite.path);
  if (turns) kinds.sort((a, b) => Number(b.id === "weingine") - Number(a.id === "weingine"));
  return (
    <div class="offer" role="group" aria-label="Make a sprite">
      <p role="status">
        {isAnimated
          ? `This image is animated, and only the first of its ${counted(frames.value, "frame")} shows. `
          : turns && "Several facings? "}
        <span class="offer-lead">{isAnimated ? "To play them all, make a:" : "Make a:"}</span>
      </p>
      <div class="offer-any">
        <button type="button" onClick={() => openNew()}>
          Make a sprite…
        </button>
      </div>
      <div class="offer-each">
        {kinds.map(({ id, label }) => (
          <button key={id} type="button" onClick={() => openNew(id)}>
            {capitalised(label)}
          </button>
        ))}
      </div>
      {!isAnimated && (
        <IconButton
          icon="close"
          label="Hide this offer"
          onClick={() => (hidden.value = [...hidden.value, root])}
        />
      )}
    </div>
  );
}

/** Whether a sequence has others beside it whose names differ only in a 2 for south and an 8 for north. */
function hasFacings(path: string): boolean {
  const isListed = (at: number, digit: number) =>
    library.entries.has(path.slice(0, at) + digit + path.slice(at + 1));
  return [...path.matchAll(/\d/g)].some(
    ({ index }) => isListed(index, 2) && isListed(index, 8) && !isListed(index, 5),
  );
}
