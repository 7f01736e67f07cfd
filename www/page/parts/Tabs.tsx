import type { Severity } from "#wasm";
import { counted } from "../words";

interface Props<Name extends string> {
  names: Name[];
  open: Name;
  /** Worst first. The tab called Problems counts them. */
  problems: { severity: Severity }[];
  onOpen: (name: Name) => void;
}

/** The tabs of the element with the id `panel`. */
export function Tabs<Name extends string>({ names, open, problems, onOpen }: Props<Name>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const at = names.indexOf(open);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[
      event.key
    ];
    const next = index === undefined ? undefined : names.at(index);
    if (!next) return;
    event.preventDefault();
    onOpen(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === open}
          aria-controls="panel"
          tabIndex={name === open ? 0 : -1}
          title={name === "Problems" ? counted(problems.length, "problem") : undefined}
          onClick={() => onOpen(name)}
        >
          {name}
          {name === "Problems" && problems[0] && (
            <span class={`badge ${problems[0].severity}`} aria-hidden="true">
              {problems.length}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
