import type { Form } from "#wasm";
import { fileName } from "../../core/paths";
import { animationName } from "../words";
import { editor, type OpenSprite, viewport } from "../workspace";

/** Names what an edit would change: the animation, its file, and for a character the slot. */
export function Target({ sprite, form }: { sprite: OpenSprite; form: Form }) {
  const { animation, target } = editor;
  const character = form.kind === "character" ? form : undefined;
  const isFrame = sprite.settings.nudges === "frame" && !!animation;
  const name = isFrame || !character ? animation?.name : character.name;
  // A character's frames are in its atlas.
  const path = (isFrame && viewport.frame?.place?.path) || sprite.path;
  const { slot } = sprite.summary;
  return (
    <div class="target" role="group" aria-label="What is edited">
      <p>
        Editing {isFrame && `frame ${(target?.frame ?? 0) + 1} of `}
        {typeof name === "string" && form.kind !== "dragonfly" && (
          <>
            <strong>{animationName(name)}</strong> in{" "}
          </>
        )}
        <strong title={path}>{fileName(path)}</strong>
      </p>
      {character && !isFrame && (
        <p class={slot === character.madeFor ? "quiet" : "warning"}>
          {slot === character.madeFor
            ? `The offsets are for the ${slot}'s slot.`
            : `It was made for the ${character.madeFor}'s slot, but you are lining it up as the ${slot}.`}
        </p>
      )}
    </div>
  );
}
