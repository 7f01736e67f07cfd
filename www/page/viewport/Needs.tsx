import { fileKind, type Offer } from "#wasm";
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { fileName } from "../../core/paths";
import { pick } from "../Header";
import { Dialog } from "../parts/Dialog";
import { Icon, IconButton } from "../parts/Icon";
import { counted, some } from "../words";
import { type OpenSprite, roots, viewport, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

const MOST_OFFERS = 20;
const MOST_NAMESAKES = 5;

/** A bar above the viewport that names the files which the sprite lacks. */
export function Needs({ sprite }: { sprite: OpenSprite }) {
  const isChoosing = useSignal(false);
  const { summary, settings } = sprite;
  const missing = useMemo(() => [...new Set(summary.missing)], [summary]);
  const isWhole = useMemo(
    () => missing.length === 0 || (!!viewport.animation?.frames && !viewport.lacksImages()),
    [summary, viewport.state.animation, viewport.state.isLoading],
  );
  if (missing.every((path) => settings.dismissedNeeds.has(path))) return null;
  const names = some(missing.map(fileName));
  const kind = missing.every((path) => fileKind(path) === "image") ? "image" : "file";
  const needs = isWhole && !sprite.isStage ? "Other animations need" : "Needs";
  return (
    <div class="needs" role="status">
      <span class="warning">
        <Icon name="warning" />
      </span>
      <p title={some(missing, 10)}>
        {missing.length === 1 ? (
          <strong>
            {needs} {names}
          </strong>
        ) : (
          <>
            <strong>
              {needs} {counted(missing.length, kind)}:
            </strong>{" "}
            {names}
          </>
        )}
      </p>
      {summary.offers.length > 0 && (
        <button type="button" onClick={() => (isChoosing.value = true)}>
          Use another…
        </button>
      )}
      <button type="button" class="add" onClick={() => pick("files")}>
        Add {missing.length === 1 ? kind : `${kind}s`}
      </button>
      <IconButton
        icon="close"
        label="Hide this message"
        onClick={() => settings.set({ dismissedNeeds: new Set(missing) })}
      />
      {isChoosing.value && (
        <Namesakes offers={summary.offers} onClose={() => (isChoosing.value = false)} />
      )}
    </div>
  );
}

function Namesakes({ offers, onClose }: { offers: Offer[]; onClose: () => void }) {
  const use = (wanted: string, found: string) => {
    inBackground(workspace.accept(wanted, found));
    if (offers.length === 1) onClose();
  };
  return (
    <Dialog title="Use a file with the same name" onClose={onClose}>
      <p>
        The game will not look in these places, and they may hold other pictures. Your choice only
        changes what you see here.
      </p>
      {roots.list.length > 1 && (
        <p class="quiet">
          If a folder holds the game's own files, say so in its options in the library instead.
        </p>
      )}
      {offers.slice(0, MOST_OFFERS).map(({ wanted, found }) => (
        <section key={wanted} class="namesakes">
          <h3>In place of {wanted}</h3>
          {found.slice(0, MOST_NAMESAKES).map((path) => (
            <button key={path} type="button" class="outlined" onClick={() => use(wanted, path)}>
              {path}
            </button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}
