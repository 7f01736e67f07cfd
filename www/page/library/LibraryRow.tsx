import type { Severity } from "#wasm";
import { useMemo } from "preact/hooks";
import { fileName, folderOf } from "../../core/paths";
import { Icon } from "../parts/Icon";
import { Still } from "../parts/Still";
import { animationName, counted } from "../words";
import { edits, type OpenSprite } from "../workspace";
import type { Row } from "./rows";

interface Props {
  id: string;
  row: Row;
  top: number;
  /** The keyboard is on it. */
  cursor: boolean;
  /** It is on stage. */
  selected: boolean;
  onChoose: () => void;
  onToggle: () => void;
}

export function LibraryRow({ id, row, top, cursor, selected, onChoose, onToggle }: Props) {
  const { sprite, expanded, place } = row;
  const parts = useMemo(() => [{ sprite, swaps: [] }], [sprite, sprite.handle]);
  const animation = sprite.summary.animations[row.animation ?? -1];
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
      title={animation?.name ?? sprite.path}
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
      <Still parts={parts} animation={row.animation ?? sprite.summary.start} size={34} />
      <span class="row-text">
        <span>{animation ? animationName(animation.name) : fileName(sprite.path)}</span>
        <small>
          {animation
            ? counted(animation.frames, "frame")
            : (!row.owner && fileName(folderOf(sprite.path))) || sprite.summary.title}
        </small>
      </span>
      {!animation && edits.unsaved.includes(sprite.path) && (
        <span class="changed-mark" role="img" aria-label="Not saved" title="Not saved" />
      )}
      {!animation && <Count sprite={sprite} severity="error" />}
      {!animation && <Count sprite={sprite} severity="warning" />}
    </div>
  );
}

function Count({ sprite, severity }: { sprite: OpenSprite; severity: Severity }) {
  const count = sprite.summary.diagnostics.filter((each) => each.severity === severity).length;
  return count === 0 ? null : (
    <span class={`count ${severity}`} role="img" aria-label={counted(count, severity)}>
      <Icon name={severity} />
      {count}
    </span>
  );
}
