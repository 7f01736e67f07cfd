// Labelled inputs that make an edit when they are left, and go back if it is refused.

import { type Signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type EditTarget, editor, workspace } from "../workspace";

type Target = EditTarget | undefined;

/**
 * Gives the props of an input that shows `value`, unless it is being typed in. `commit` gets the
 * target that the typing began on, and says whether the text was taken.
 */
function useField(value: string, commit: (input: HTMLInputElement, target: Target) => unknown) {
  const ref = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  const latest = useRef({ value, commit });
  latest.current = { value, commit };
  const finish = () => isTyping.current && workspace.typing.commit();
  useLayoutEffect(() => {
    if (ref.current && !isTyping.current && ref.current.value !== value) ref.current.value = value;
  });
  useLayoutEffect(() => () => void finish(), []);
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (isTyping.current) return;
    const { target, release } = editor.hold();
    isTyping.current = true;
    workspace.typing.begin((keepsText) => {
      const { value, commit } = latest.current;
      isTyping.current = false;
      if (input.value !== value && !(keepsText && commit(input, target))) input.value = value;
      release();
    });
  };
  return { ref, onInput, onChange: finish, onBlur: finish };
}

/** The target that a dialog was opened on. The sprite's remark is the dialog's while it is open. */
export function useDialogTarget(): Target {
  const [target] = useState(() => untracked(() => editor.target));
  useLayoutEffect(() => {
    const clear = () => target?.sprite.setRemark("");
    return (clear(), clear);
  }, [target]);
  return target;
}

interface NumbersProps<T extends number[]> {
  label: string;
  /** The name of each number, where there are several. */
  parts?: string[];
  values: [...T];
  min?: number;
  whole?: boolean;
  /** Gives something if the edit was made. */
  onChange: (values: T, target: Target) => unknown;
}

export function Numbers<T extends number[]>(props: NumbersProps<T>) {
  return (
    <div class="field">
      {props.label}
      <div class="numbers">
        {props.values.map((_, index) => (
          <OneNumber key={index} index={index} {...props} />
        ))}
      </div>
    </div>
  );
}

function OneNumber<T extends number[]>(props: NumbersProps<T> & { index: number }) {
  const { label, parts, values, min, whole, index, onChange } = props;
  const field = useField(String(Number(values[index]?.toFixed(4))), (input, target) => {
    const value = input.valueAsNumber;
    const isValid = input.reportValidity() && Number.isFinite(value);
    return isValid && onChange(values.with(index, value) as T, target);
  });
  return (
    <input
      type="number"
      aria-label={parts ? `${label} ${parts[index]}` : label}
      title={parts?.[index]}
      step={whole ? 1 : "any"}
      min={min}
      max={whole ? 1e9 : undefined}
      {...field}
    />
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  /** Gives something if the edit was made. */
  onChange: (value: string, target: Target) => unknown;
}

export function Text({ label, value, onChange, ...rest }: TextProps) {
  const field = useField(value, (input, target) => onChange(input.value, target));
  return (
    <label class="field">
      {label}
      <input type="text" spellcheck={false} autocapitalize="off" {...field} {...rest} />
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
