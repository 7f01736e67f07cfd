import { useComputed } from "@preact/signals";
import { fileName } from "../../core/paths";
import { pick } from "../Header";
import { tab } from "../state/layout";
import { current, reread } from "../state/library";
import { pickingRegion } from "../state/look";
import { animation, frame, loading } from "../state/playing";
import { breakage, isOutdated } from "../state/refreshing";
import { capitalised, counted, some } from "../words";

/** Says why the stage is empty or incomplete. */
export function Notice() {
  const blank = useComputed(() => frame.value?.image === null).value;
  const summary = current.value?.summary;
  if (!summary) return null;
  const error = summary.diagnostics.find(({ severity }) => severity === "error");

  if (pickingRegion.value !== undefined) {
    return (
      <div class="notice" role="status">
        <p>Click the colour to replace.</p>
        <button type="button" onClick={() => (pickingRegion.value = undefined)}>
          Cancel
        </button>
      </div>
    );
  }
  if (current.value && isOutdated(current.value)) {
    const cause = breakage(current.value);
    return (
      <div class="notice" role="status">
        <p>
          <strong>Showing the last good version.</strong>
          {cause && ` Line ${cause.line}: ${cause.message}.`}
        </p>
        <button type="button" onClick={() => void reread(summary.path)}>
          Show as is
        </button>
      </div>
    );
  }
  if (!animation.value?.frames) {
    return (
      <div class="notice middle" role="status">
        <p>
          <strong>
            {animation.value ? "This animation has no frames." : "There is nothing to play."}
          </strong>
          {error &&
            (!animation.value || summary.missing.length > 0) &&
            ` ${capitalised(error.message)}.`}
        </p>
        {summary.diagnostics.length > 0 && (
          <button type="button" onClick={() => (tab.value = "Problems")}>
            See why
          </button>
        )}
      </div>
    );
  }
  if (summary.missing.length > 0) {
    return (
      <div class="notice" role="status">
        <p>
          <strong>Needs {counted(summary.missing.length, "image")}:</strong>{" "}
          {some(summary.missing.map(fileName))}
        </p>
        <button type="button" onClick={() => pick("files")}>
          Add images
        </button>
      </div>
    );
  }
  if (loading.value) return <p class="caption late">Loading images…</p>;
  return blank && !summary.isText ? <p class="caption">Blank frame</p> : null;
}
