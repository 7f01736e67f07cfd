// What the screens that make a sprite share.

import { useSignal } from "@preact/signals";
import { JobFoot } from "../jobs/JobFoot";
import type { useJob } from "../jobs/use-job";
import "./game.css";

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

interface FinishProps {
  job: ReturnType<typeof useJob>;
  hint: string;
  disabled?: boolean;
}

/** The end of a form: what there is to say, and its button. */
export function Finish({ job, hint, disabled }: FinishProps) {
  return (
    <JobFoot job={job} label="Working" status={<span class="quiet">{hint}</span>}>
      <button type="submit" class="primary" disabled={job.isRunning || disabled}>
        Make the sprite
      </button>
    </JobFoot>
  );
}
