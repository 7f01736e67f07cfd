// Form controls, each bound to one of the dialog's choices.

import type { ComponentChildren } from "preact";
import { type Choices, choices, choose } from "./choices";

type KeyOf<T> = { [K in keyof Choices]: Choices[K] extends T ? K : never }[keyof Choices];

/** A labelled row that holds one control. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      {label}
      {children}
    </label>
  );
}

/** A labelled row that holds several. */
export function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="field" role="group" aria-label={label}>
      {label}
      <div class="export-row">{children}</div>
    </div>
  );
}

interface NumberProps {
  name: KeyOf<string>;
  min: number;
  max: number;
  step?: "any";
  placeholder?: string | number;
  label?: string;
}

export function NumberBox({ name, label, placeholder = "", ...limits }: NumberProps) {
  return (
    <input
      type="number"
      inputMode={limits.step ? "decimal" : "numeric"}
      aria-label={label}
      placeholder={String(placeholder)}
      {...limits}
      value={choices.value[name]}
      onInput={(event) => choose({ [name]: event.currentTarget.value })}
    />
  );
}

export function Tick({ name, children }: { name: KeyOf<boolean>; children: ComponentChildren }) {
  const checked = choices.value[name];
  return (
    <label class="export-tick">
      <input type="checkbox" checked={checked} onChange={() => choose({ [name]: !checked })} />
      {children}
    </label>
  );
}

interface SelectProps<K extends keyof Choices> {
  name: K;
  label?: string;
  offered: (readonly [value: Choices[K], text: string])[];
}

export function Select<K extends keyof Choices>({ name, label, offered }: SelectProps<K>) {
  return (
    <select
      aria-label={label}
      value={offered.findIndex(([value]) => value === choices.value[name])}
      onChange={(event) => choose({ [name]: offered[event.currentTarget.selectedIndex]?.[0] })}
    >
      {offered.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}
