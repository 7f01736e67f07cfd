import type { Severity } from "#wasm";
import { useEffect, useMemo } from "preact/hooks";
import { fileName, folderOf } from "../../core/paths";
import { Icon } from "../parts/Icon";
import { Still } from "../parts/Still";
import { animationName, counted } from "../words";
import { edits, library, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import type { Row } from "./rows";

interface Props {
  id: string;
  row: Row;
  top: number;
  /** The keyboard is on it. */
  cursor: boolean;
  /** It is in the viewport. */
  selected: boolean;
  onChoose: () => void;
  onToggle: () => void;
}

export function LibraryRow({ id, row, top, cursor, selected, onChoose, onToggle }: Props) {
  const { entry, expanded, place } = row;
  const sprite = library.at(entry.path);
  const parts = useMemo(() => (sprite ? [{ sprite, swaps: [] }] : []), [sprite, sprite?.handle]);
  // Decoding sheets for the pictures would slow the listing, so they wait for its end.
  const waits = workspace.opener.isBusy && sprite !== library.selected;
  useEffect(() => {
    if (!waits) inBackground(library.open(entry.path));
  }, [entry.path, waits]);
  const animation = entry.animations[row.animation ?? -1];
  return (
    <div
      id={id}
      class={`row${cursor ? " cursor" : ""}`}
      style={{ top: `${top}px` }}
      role="treeitem"
      aria-level={row.level}
      aria-posinset={place[0]}
      aria-setsize={place[1]}
      aria-expanded={expanded}
      aria-selected={selected}
      title={animation?.name ?? entry.path}
      onClick={onChoose}
    >
      <span
        class="twisty"
        onClick={
          expanded === undefined ? undefined : (event) => (event.stopPropagation(), onToggle())
        }
      >
        {expanded !== undefined && <Icon name={expanded ? "down" : "right"} />}
      </span>
      <Still parts={parts} animation={row.animation ?? sprite?.summary.start ?? 0} size={34} />
      <span class="row-text">
        <span>{animation ? animationName(animation.name) : fileName(entry.path)}</span>
        <small>
          {animation
            ? counted(animation.frames, "frame")
            : (!row.owner && fileName(folderOf(entry.path))) || entry.title}
        </small>
      </span>
      {!animation && edits.unsaved.includes(entry.path) && (
        <span class="changed-mark" role="img" aria-label="Not saved" title="Not saved" />
      )}
      {!animation && <Count count={entry.errors} severity="error" />}
      {!animation && <Count count={entry.warnings} severity="warning" />}
    </div>
  );
}

function Count({ count, severity }: { count: number; severity: Severity }) {
  return count === 0 ? null : (
    <span class={`count ${severity}`} role="img" aria-label={counted(count, severity)}>
      <Icon name={severity} />
      {count}
    </span>
  );
}
