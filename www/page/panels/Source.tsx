import { useEffect, useMemo } from "preact/hooks";
import { useWindow } from "../parts/window";
import { sourcePlace } from "../state/layout";
import { type Item, project } from "../state/library";
import { frame, playing } from "../state/playing";
import { fileName } from "../words";

const LINE_HEIGHT = 20;
const LONGEST_LINE = 2000;

/** The definition's text, with its problems and the current frame's line marked. */
export function Source({ item }: { item: Item }) {
  const { texts, diagnostics } = item.summary;
  const sent = sourcePlace.value;
  const path = sent && texts.includes(sent.path) ? sent.path : item.path;
  const lines = useMemo(
    () =>
      project()
        .files.text(path)
        ?.split(/\r\n?|\n/),
    [item, path],
  );
  const width = useMemo(
    () => lines?.reduce((most, line) => Math.max(most, line.length), 0),
    [lines],
  );
  const severities = useMemo(() => {
    const own = diagnostics.filter((problem) => problem.path === path).reverse();
    return new Map(
      own.flatMap(({ line, repeats = [], severity }) =>
        [line, ...repeats].map((at) => [at, severity]),
      ),
    );
  }, [diagnostics, path]);

  const list = useWindow(lines?.length ?? 0, LINE_HEIGHT);
  const place = frame.value?.place;
  const frameLine = place?.path === path ? place.line : 0;
  useEffect(() => void (!playing.value && list.reveal(frameLine - 1, 0.4)), [frameLine]);
  useEffect(() => list.reveal((sent?.line ?? frameLine) - 1, 0.4), [sent]);

  const size = {
    height: `${(lines?.length ?? 0) * LINE_HEIGHT}px`,
    minWidth: `${Math.min(width ?? 0, LONGEST_LINE) + 10}ch`,
  };
  return (
    <>
      {!lines && <p class="empty">This has no text to show.</p>}
      {texts.length > 1 && (
        <select
          aria-label="File"
          value={path}
          onChange={(event) => (sourcePlace.value = { path: event.currentTarget.value, line: 1 })}
        >
          {texts.map((text) => (
            <option key={text} value={text}>
              {fileName(text)}
            </option>
          ))}
        </select>
      )}
      <div
        class="source"
        ref={list.ref}
        hidden={!lines}
        tabIndex={0}
        role="region"
        aria-label={`Text of ${fileName(path)}`}
        data-scrolls
      >
        <div style={size}>
          {list.rows.map((index) => {
            const text = lines?.[index]?.slice(0, LONGEST_LINE) ?? "";
            const kept = text.trimEnd();
            const marks = [
              severities.get(index + 1),
              index + 1 === frameLine && "playing",
              index + 1 === sent?.line && "sent",
            ];
            return (
              <div
                key={index}
                class={["line", ...marks].filter(Boolean).join(" ")}
                style={{ top: `${index * LINE_HEIGHT}px` }}
              >
                <span class="line-number">{index + 1}</span>
                {kept}
                <span class="spaces">{text.slice(kept.length)}</span>
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}
