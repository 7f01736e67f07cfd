// Labelled inputs that make an edit when they are left, and go back if it is refused.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

type Changed = { currentTarget: HTMLInputElement };

interface NumbersProps<T extends number[]> {
  label: string;
  /** The name of each number, where there are several. */
  parts?: string[];
  values: [...T];
  min?: number;
  whole?: boolean;
  /** Gives something if the edit was made. */
  onChange: (values: T) => unknown;
}

export function Numbers<T extends number[]>(props: NumbersProps<T>) {
  const { label, parts, values, min, whole, onChange } = props;
  const shown = (index: number) => Number(values[index]?.toFixed(4));
  const change = (index: number, { currentTarget: input }: Changed) => {
    const value = input.valueAsNumber;
    const isValid = input.validity.valid && Number.isFinite(value);
    if (!isValid) input.reportValidity();
    if (value === shown(index)) return;
    if (!isValid || !onChange(values.with(index, value) as T)) input.value = String(shown(index));
  };
  return (
    <div class="field">
      {label}
      <div class="numbers">
        {values.map((_, index) => (
          <input
            key={index}
            type="number"
            aria-label={parts ? `${label} ${parts[index]}` : label}
            title={parts?.[index]}
            step={whole ? 1 : "any"}
            min={min}
            max={whole ? 1e9 : undefined}
            value={shown(index)}
            onChange={(event) => change(index, event)}
          />
        ))}
      </div>
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  /** Gives something if the edit was made. */
  onChange: (value: string) => unknown;
}

export function Text({ label, value, onChange, ...rest }: TextProps) {
  const change = ({ currentTarget: input }: Changed) => {
    if (input.value !== value && !onChange(input.value)) input.value = value;
  };
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        spellcheck={false}
        autocapitalize="off"
        onChange={change}
        {...rest}
      />
    </label>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h3 aria-level={2}>{title}</h3>
      {children}
    </section>
  );
}

/** A row of buttons, by name. One without an action is left out. */
export function Buttons({ actions }: { actions: Record<string, (() => unknown) | false> }) {
  return (
    <div class="buttons">
      {Object.entries(actions).map(
        ([name, act]) =>
          act && (
            <button key={name} type="button" class="outlined" onClick={act}>
              {name}
            </button>
          ),
      )}
    </div>
  );
}

/** The name of a new file, which every system must be able to store. */
export function FileName({ name }: { name: Signal<string> }) {
  return (
    <label class="field">
      File name
      <input
        type="text"
        required
        pattern={String.raw`[^.\s\/\\:*?"<>\|][^\/\\:*?"<>\|]*`}
        title={String.raw`It cannot start with a dot, or hold any of / \ : * ? " < > |`}
        value={name.value}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => (name.value = event.currentTarget.value.normalize())}
      />
    </label>
  );
}
