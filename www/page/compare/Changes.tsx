import type { SpriteChange } from "#wasm";
import { fileName } from "../../core/paths";
import { groupBy } from "../group";
import { Icon } from "../parts/Icon";
import { animationName, capitalised, counted } from "../words";
import type { OpenComparison } from "./model";

const MOST_ANIMATIONS = 500;

interface Props {
  comparison: OpenComparison;
  /** The animation that is playing. */
  current: string | undefined;
  onPick: (change: SpriteChange) => void;
}

/** What changed, by animation. */
export function Changes({ comparison: { found, fault }, current, onPick }: Props) {
  const { changes = [], problems = [] } = found ?? {};
  const groups = [...groupBy(changes, ({ animation }) => animation)];
  const faults = problems.map(({ path, line, message }) => {
    return `${fileName(path)}${line > 1 ? `, line ${line}` : ""}: ${message}.`;
  });
  if (fault) faults.push(`${capitalised(fault)}.`);
  const verdict =
    changes.length > 0
      ? counted(changes.length, "change")
      : faults.length > 0
        ? "They could not be compared"
        : found
          ? "No changes"
          : "Comparing…";
  return (
    <section class="compare-changes" aria-label="Changes" tabIndex={0}>
      <h3 aria-live="polite">{verdict}</h3>
      {found?.same && <p class="quiet">The game draws both versions just the same.</p>}
      {faults.map((text) => (
        <p key={text} class="compare-fault">
          <span class="error">
            <Icon name="error" />
          </span>
          {text}
        </p>
      ))}
      <ul>
        {groups.slice(0, MOST_ANIMATIONS).map(([animation, own]) => (
          <li key={animation}>
            <button
              type="button"
              aria-current={animation === current}
              onClick={() => own.slice(-1).forEach(onPick)}
            >
              <b>{animation === null ? "The whole sprite" : animationName(animation)}</b>
              {own.map(({ message }) => (
                <span key={message}>{capitalised(message)}</span>
              ))}
            </button>
          </li>
        ))}
      </ul>
      {groups.length > MOST_ANIMATIONS && (
        <p class="quiet">And {counted(groups.length - MOST_ANIMATIONS, "more animation")}.</p>
      )}
    </section>
  );
}
