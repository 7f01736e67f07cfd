// The source's animations, each with the pose that it becomes.

import type { CharacterPlan, PlannedPose } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Still } from "../parts/Still";
import { animationName, counted } from "../words";
import { library } from "../workspace";
import { Thumbnail } from "./Thumbnail";
import type { Source } from "./task";

/** The side of a pose's picture, in CSS pixels. */
const SIDE = 48;
/** The value of the choice that asks for a name. No pose can have it. */
const OTHER = "\n";

interface Props {
  source: Source;
  plan: CharacterPlan;
  /** The user's corrections, which the plan may not have caught up with. */
  chosen: Record<string, string>;
  onChange: (animation: string, pose: string) => void;
}

export function Poses({ source, plan, chosen, onChange }: Props) {
  const sprite = "path" in source ? library.at(source.path) : undefined;
  const corrections = new Map(Object.entries(chosen));
  return (
    <section aria-label="Poses">
      <h3>Poses</h3>
      <ul class="make-poses">
        {plan.poses.map((own, index) => (
          <li key={index}>
            <div class="make-picture checker">
              {sprite ? (
                <Still
                  parts={sprite.cast}
                  animation={sprite.indexOf(own.animation) ?? index}
                  size={SIDE}
                />
              ) : (
                own.image && <Thumbnail file={own.image} side={SIDE} />
              )}
            </div>
            <p>
              {animationName(own.animation)}
              <small>{counted(own.frames, "frame")}</small>
            </p>
            <Choice
              own={own}
              pose={corrections.get(own.animation) ?? own.pose}
              choices={plan.choices}
              onChange={(pose) => onChange(own.animation, pose)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ChoiceProps {
  own: PlannedPose;
  pose: string;
  choices: string[];
  onChange: (pose: string) => void;
}

function Choice({ own, pose, choices, onChange }: ChoiceProps) {
  const isTyped = useSignal(false);
  const [input, list] = [useRef<HTMLInputElement>(null), useRef<HTMLSelectElement>(null)];
  const label = `Pose for ${animationName(own.animation)}`;
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [isTyped.value]);
  const finish = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) => {
    if (isTyped.value && value.trim() !== pose) onChange(value.trim());
    isTyped.value = false;
  };
  return (
    <div class="make-choice">
      <select
        ref={list}
        aria-label={label}
        value={pose}
        disabled={own.frames === 0}
        onChange={({ currentTarget: select }) => {
          if (select.value !== OTHER) return onChange(select.value);
          [select.value, isTyped.value] = [pose, true];
        }}
      >
        {[...new Set([...choices, pose].filter(Boolean))].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
        <option value={OTHER}>Another name…</option>
        <option value="">Leave out</option>
      </select>
      {isTyped.value && (
        <input
          ref={input}
          type="text"
          aria-label={`Name of the pose for ${animationName(own.animation)}`}
          defaultValue={pose}
          spellcheck={false}
          autocapitalize="off"
          onBlur={finish}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== "Escape") return;
            event.preventDefault();
            if (event.key === "Escape") event.currentTarget.value = pose;
            list.current?.focus();
          }}
        />
      )}
      {pose !== "" && pose === own.pose && !own.isKnown && <small>Only a script plays it.</small>}
    </div>
  );
}
