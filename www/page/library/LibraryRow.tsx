import { useEffect, useMemo } from "preact/hooks";
import { fileName } from "../../core/paths";
import { Counts } from "../parts/Counts";
import { Icon } from "../parts/Icon";
import { Still } from "../parts/Still";
import { animationName, counted } from "../words";
import { edits, library, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import type { GroupLine, SpriteLine } from "./rows";

interface Props<Line> {
  id: string;
  line: Line;
  top: number;
  /** The keyboard is on it. */
  cursor: boolean;
  onChoose: () => void;
  onToggle: () => void;
}

function treeItem({ id, line, top }: Props<GroupLine | SpriteLine>) {
  return {
    id,
    style: { top: `${top}px` },
    role: "treeitem",
    "aria-level": line.level,
    "aria-posinset": line.place[0],
    "aria-setsize": line.place[1],
    "aria-expanded": line.expanded,
  } as const;
}

/** While it is folded, it counts the problems of what it hides. */
export function GroupRow(props: Props<GroupLine>) {
  const { group, expanded } = props.line;
  const sum = (key: "errors" | "warnings") =>
    expanded ? 0 : group.entries.reduce((sum, entry) => sum + entry[key], 0);
  return (
    <div
      {...treeItem(props)}
      class={`row group${props.cursor ? " cursor" : ""}`}
      aria-selected={false}
      onClick={() => (props.onChoose(), props.onToggle())}
    >
      <span class="twisty">
        <Icon name={expanded ? "down" : "right"} />
      </span>
      <span class="group-title">{group.title}</span>
      <small>{group.entries.length.toLocaleString("en")}</small>
      <Counts errors={sum("errors")} warnings={sum("warnings")} />
    </div>
  );
}

/** `selected` is for the one in the viewport. `folder` tells it from others of its name. */
export function LibraryRow(props: Props<SpriteLine> & { selected: boolean; folder?: string }) {
  const { line, folder, cursor, selected, onChoose, onToggle } = props;
  const { entry, expanded } = line;
  // The picture needs a second reading, which would slow the listing and hold up the first tiles.
  const waits = workspace.opener.isBusy && entry.path !== library.selected?.path;
  const sprite = waits && library.overview !== undefined ? undefined : library.at(entry.path);
  const parts = useMemo(() => (sprite ? [{ sprite, swaps: [] }] : []), [sprite, sprite?.handle]);
  useEffect(() => {
    if (!waits) inBackground(library.open(entry.path));
  }, [entry.path, waits]);
  const animation = entry.animations[line.animation ?? -1];
  return (
    <div
      {...treeItem(props)}
      class={`row${cursor ? " cursor" : ""}`}
      data-indent={line.indent}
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
      <Still parts={parts} animation={line.animation ?? sprite?.summary.opening ?? 0} size={34} />
      <span class="row-text">
        <span>{animation ? animationName(animation.name) : fileName(entry.path)}</span>
        <small>
          {animation ? counted(animation.frames, "frame") : (!line.owner && folder) || entry.title}
        </small>
      </span>
      {!animation && edits.unsaved.includes(entry.path) && (
        <span class="changed-mark" role="img" aria-label="Not saved" title="Not saved" />
      )}
      {!animation && <Counts errors={entry.errors} warnings={entry.warnings} />}
    </div>
  );
}
