// Marks each action's frames on a filmstrip, and plays the one that is being marked.

import type { PlannedAction } from "#wasm";
import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Thumbnail, useAddress } from "../edit/ImageChooser";
import { reducedMotion } from "../media";
import { IconButton } from "../parts/Icon";
import { NumberBox } from "./form";
import type { MeasuredRenders } from "./tasks";

/** The order in which a creature's actions are usually rendered. */
const USUAL_ORDER = [
  "Standing1",
  "Walking",
  "Attacking1",
  "Ranged1",
  "Casting1",
  "Falling",
  "Dead",
];
const MOST_SHOWN = 1000;

const holds = ({ range: [first, last] }: PlannedAction, number: number) =>
  number >= first && number <= last;

interface Props {
  set: MeasuredRenders;
  actions: Signal<PlannedAction[]>;
  /** The index of the action that is being marked. */
  current: Signal<number>;
  names: string[];
}

export function Ranges({ set, actions, current, names }: Props) {
  const { frames } = set;
  /** The frame that was pressed first, while the other end is awaited. */
  const anchor = useSignal<number>();
  const isMarked = useSignal(false);
  const own = actions.value[current.value];
  const [lowest, highest] = [frames[0]?.[0] ?? 0, frames.at(-1)?.[0] ?? 0];
  const change = (index: number, changed: Partial<PlannedAction>) =>
    (actions.value = actions.value.map((it, at) => (at === index ? { ...it, ...changed } : it)));
  const select = (index: number) => {
    if (index === current.value) return;
    [current.value, anchor.value, isMarked.value] = [index, undefined, false];
  };
  const mark = (number: number) => {
    const other = anchor.value ?? number;
    change(current.value, { range: [Math.min(other, number), Math.max(other, number)] });
    isMarked.value = anchor.value !== undefined;
    anchor.value = anchor.value === undefined ? number : undefined;
  };
  const add = () => {
    const name =
      [...USUAL_ORDER, ...names].find((name) => actions.value.every((it) => it.name !== name)) ??
      "";
    const first = Math.min(highest, Math.max(...actions.value.map(({ range }) => range[1])) + 1);
    actions.value = [...actions.value, { name, range: [first, highest], fps: own?.fps ?? 10 }];
    select(actions.value.length - 1);
  };
  const remove = (index: number) => {
    actions.value = actions.value.toSpliced(index, 1);
    [current.value, anchor.value] = [Math.max(0, index - 1), undefined];
  };
  return (
    <>
      <div class="marking">
        <p role="status">
          {isMarked.value && own ? (
            <>
              <strong>{own.name}</strong> is frames {own.range.join(" to ")}.
            </>
          ) : (
            <>
              Press the {anchor.value === undefined ? "first" : "last"} frame of{" "}
              <strong>{own?.name}</strong>.
            </>
          )}
        </p>
        <button type="button" class="outlined" onClick={add}>
          Add an action
        </button>
      </div>
      <div class="range-strip" role="group" aria-label="Frames" style={closeUp(set)}>
        {frames.slice(0, MOST_SHOWN).map(([number, path]) => (
          <button
            key={number}
            type="button"
            class={actions.value.some((it) => holds(it, number)) ? "used" : ""}
            aria-label={`Frame ${number}`}
            aria-pressed={!!own && holds(own, number)}
            onClick={() => mark(number)}
          >
            <Thumbnail picture={path} />
            {number}
          </button>
        ))}
      </div>
      <div class="ranges" role="group" aria-label="Actions">
        <div aria-hidden="true">
          {["Action", "First", "Last", "fps"].map((title) => (
            <small key={title}>{title}</small>
          ))}
        </div>
        {actions.value.map(({ name, range: [first, last], fps }, index) => (
          <div key={index} aria-current={index === current.value} onFocusIn={() => select(index)}>
            <input
              type="text"
              required
              aria-label={`Name of action ${index + 1}`}
              list="known-actions"
              spellcheck={false}
              value={name}
              onInput={(event) => change(index, { name: event.currentTarget.value })}
            />
            <NumberBox
              label={`First frame of ${name}`}
              min={lowest}
              max={highest}
              value={first}
              onChange={(it) => change(index, { range: [it, last] })}
            />
            <NumberBox
              label={`Last frame of ${name}`}
              min={lowest}
              max={highest}
              value={last}
              onChange={(it) => change(index, { range: [first, it] })}
            />
            <NumberBox
              label={`Rate of ${name}`}
              min={0.01}
              max={1000}
              step="any"
              value={fps}
              onChange={(it) => change(index, { fps: it })}
            />
            <IconButton
              icon="close"
              label={`Remove ${name}`}
              disabled={actions.value.length === 1}
              onClick={() => remove(index)}
            />
          </div>
        ))}
      </div>
      <datalist id="known-actions">
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** Rendered frames are mostly empty, so the filmstrip shows the figure and the room around it. */
function closeUp({ size, figure: [x, y, width, height] }: MeasuredRenders) {
  const side = Math.max(...size);
  const shown = Math.min(side, 1.25 * Math.max(width, height)) || side;
  const shift = (middle: number, whole: number) =>
    shown < side ? `${(100 * (whole / 2 - middle)) / side}%` : "0";
  return {
    "--close-up": `scale(${side / shown}) translate(${shift(x + width / 2, size[0])}, ${shift(y + height / 2, size[1])})`,
  };
}

interface PlayingProps {
  set: MeasuredRenders;
  action: PlannedAction | undefined;
  centre: Signal<[number, number]>;
}

/** An action, with the centre over it. */
export function Playing({ set: { frames, size }, action, centre }: PlayingProps) {
  const tick = useSignal(0);
  const fps = action?.fps ?? 1;
  useEffect(() => {
    if (reducedMotion.value) return;
    const timer = setInterval(() => (tick.value += 1), 1000 / Math.min(fps, 60));
    return () => clearInterval(timer);
  }, [fps]);
  const own = frames.slice(0, MOST_SHOWN).filter(([number]) => action && holds(action, number));
  const place = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    centre.value = [
      Math.round(((clientX - left) / width) * size[0]),
      Math.round(((clientY - top) / height) * size[1]),
    ];
  };
  const [x, y] = centre.value;
  return (
    <div class="playing checker" style={{ "--ratio": size[0] / size[1] }} onClick={place}>
      {own.map(([, path], index) => (
        <Frame key={path} path={path} hidden={index !== tick.value % own.length} />
      ))}
      <span style={{ left: `${(100 * x) / size[0]}%`, top: `${(100 * y) / size[1]}%` }} />
    </div>
  );
}

function Frame({ path, hidden }: { path: string; hidden: boolean }) {
  return <img src={useAddress(path)} alt="" draggable={false} hidden={hidden} />;
}
