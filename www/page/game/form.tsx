// What the screens that make a sprite share.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { capitalised } from "../words";
import "./game.css";

/** Runs one piece of work at a time. A new one calls the last off, and so does closing. */
export function useWork() {
  const [fault, isBusy] = [useSignal(""), useSignal(false)];
  const latest = useMemo(() => ({ control: new AbortController() }), []);
  useEffect(() => () => latest.control.abort(), []);
  const run = (work: (signal: AbortSignal) => Promise<unknown>) => {
    latest.control.abort();
    const { signal } = (latest.control = new AbortController());
    [fault.value, isBusy.value] = ["", true];
    void work(signal)
      .catch(
        (error: unknown) => signal.aborted || (fault.value = `${capitalised(reasonOf(error))}.`),
      )
      .finally(() => signal.aborted || (isBusy.value = false));
  };
  return { fault: fault.value, isBusy: isBusy.value, run };
}

interface NumberProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  step?: "any";
  onChange: (value: number) => void;
}

/** Tells of each valid number as it is typed, and goes back to the last when it is left. */
export function NumberBox({ label, value, onChange, ...limits }: NumberProps) {
  const typed = useSignal<string>();
  return (
    <input
      type="number"
      required
      aria-label={label}
      title={label}
      {...limits}
      value={typed.value ?? value}
      onInput={({ currentTarget: field }) => {
        typed.value = field.value;
        if (field.validity.valid) onChange(field.valueAsNumber);
      }}
      onBlur={() => (typed.value = undefined)}
    />
  );
}

export function Tick(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: string;
}) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={() => props.onChange(!props.checked)}
      />
      {props.children}
    </label>
  );
}

/** The end of a form: what there is to say, and its button. */
export function Finish({
  fault,
  hint,
  disabled,
}: {
  fault: string;
  hint: string;
  disabled: boolean;
}) {
  return (
    <div class="finish">
      <p class={fault ? "fault" : "quiet"} role="status">
        {fault || hint}
      </p>
      <button type="submit" class="primary" disabled={disabled}>
        Make the sprite
      </button>
    </div>
  );
}
