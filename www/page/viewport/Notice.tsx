import { useComputed } from "@preact/signals";
import { capitalised } from "../words";
import { layout, type OpenSprite, viewport } from "../workspace";
import { inBackground } from "../workspace/traps";

/** Says why the viewport is empty or incomplete. */
export function Notice({ sprite }: { sprite: OpenSprite }) {
  const blank = useComputed(() => viewport.frame?.image === null).value;
  const { summary, breakage } = sprite;
  const error = summary.diagnostics.find(({ severity }) => severity === "error");

  if (sprite.settings.pickingRegion !== undefined) {
    return (
      <div class="notice" role="status">
        <p>Pick the colour to replace.</p>
        <button type="button" onClick={() => sprite.settings.set({ pickingRegion: undefined })}>
          Cancel
        </button>
      </div>
    );
  }
  if (breakage) {
    return (
      <div class="notice" role="status">
        <p>
          <strong>Showing the last good version.</strong>
          {` Line ${breakage.line}: ${breakage.message}.`}
        </p>
        <button type="button" onClick={() => inBackground(sprite.read())}>
          Show as is
        </button>
      </div>
    );
  }
  if (!viewport.animation?.frames) {
    return (
      <div class="notice middle" role="status">
        <p>
          <strong>
            {viewport.animation ? "This animation has no frames." : "There is nothing to play."}
          </strong>
          {error &&
            (!viewport.animation || summary.missing.length > 0) &&
            ` ${capitalised(error.message)}.`}
        </p>
        {summary.diagnostics.length > 0 && (
          <button type="button" onClick={() => layout.set({ tab: "Problems" })}>
            See why
          </button>
        )}
      </div>
    );
  }
  if (viewport.state.isLoading) return <p class="caption late">Loading images…</p>;
  return blank && !summary.isText ? <p class="caption">Blank frame</p> : null;
}
