import { useSignal } from "@preact/signals";
import { Lazy } from "../parts/Lazy";
import { type OpenSprite, workspace } from "../workspace";

const load = async () => (await import("./Compare")).Compare;

/** Opens Compare, whose code is fetched then. */
export function CompareButton({ sprite }: { sprite: OpenSprite }) {
  const opened = useSignal<OpenSprite>();
  const onClose = () => (opened.value = undefined);
  return (
    <>
      <button
        type="button"
        style={{ marginLeft: "auto" }}
        title="See what changed between two versions"
        onClick={() => (workspace.typing.commit(), (opened.value = sprite))}
      >
        Compare
      </button>
      {opened.value === sprite && (
        <Lazy load={load} props={{ sprite, onClose }} onFailure={onClose} />
      )}
    </>
  );
}
