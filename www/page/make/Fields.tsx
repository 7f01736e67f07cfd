// What the user can say about the character, besides its poses.

import type { CharacterOptions, CharacterPlan, Role, StageEngine } from "#wasm";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Radios } from "../parts/Radios";
import { ROLES } from "../stage/roles";
import { capitalised } from "../words";
import { Thumbnail } from "./Thumbnail";

export const ENGINES: Record<StageEngine, string> = {
  psych: "Psych",
  vslice: "V-Slice",
  codename: "Codename",
};
const SLOTS = Object.fromEntries(ROLES.map((it) => [it, capitalised(it)])) as Record<Role, string>;
const FACES = ["Usual", "Losing", "Winning"];

interface Props {
  plan: CharacterPlan;
  options: CharacterOptions;
  pictures: Signal<File[]>;
  choose: (changed: CharacterOptions) => void;
}

export function Fields({ plan, options, pictures, choose }: Props) {
  const { isPort } = plan;
  const { name, engine, slot, forSlot, scale, maxSize, fps, colour } = options;
  const tick = (key: "align" | "tintMisses" | "flip" | "pixel", text: string) => (
    <label class="make-tick">
      <input
        type="checkbox"
        checked={options[key]}
        onChange={(event) => choose({ [key]: event.currentTarget.checked })}
      />
      {text}
    </label>
  );
  const size = (
    <label class="field">
      Sheet size
      <select onChange={(event) => choose({ scale: Number(event.currentTarget.value) })}>
        {[1, 0.75, 0.5, 0.25].map((share) => (
          <option key={share} value={share} selected={share === (scale ?? 1)}>
            {share === 1 ? "Full" : `${share * 100}%, same size in the game`}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <section class="make-fields" aria-label="Character">
      <h3>Character</h3>
      <label class="field">
        Name
        <input
          type="text"
          required
          value={name ?? ""}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => choose({ name: event.currentTarget.value.normalize() })}
        />
      </label>
      <Radios label="Engine" of={ENGINES} value={engine} pick={(engine) => choose({ engine })} />
      <Radios
        label={isPort ? "Made for" : "Slot"}
        of={SLOTS}
        value={slot}
        pick={(slot) => choose({ slot })}
      />
      {isPort && (
        <Radios
          label="New slot"
          of={SLOTS}
          value={forSlot}
          pick={(it) => choose({ forSlot: it })}
        />
      )}
      {isPort && size}
      <Faces hasIcon={plan.hasIcon} pictures={pictures} onChange={() => choose({})} />
      {tick("align", "Align the poses with the idle")}
      {plan.canTint && tick("tintMisses", "Make the missing miss poses by tinting")}
      {!isPort &&
        tick("flip", `Flip the art (it should face ${slot === "player" ? "left" : "right"})`)}
      <details>
        <summary>More options</summary>
        {!isPort && size}
        <label class="field">
          Sheet limit
          <select
            onChange={(event) =>
              choose({ maxSize: Number(event.currentTarget.value) || undefined })
            }
          >
            <option value="">Automatic</option>
            {[8192, 4096, 2048].map((side) => (
              <option key={side} value={side} selected={side === maxSize}>
                {side} px a side
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Frame rate
          <input
            type="number"
            min={1}
            max={1000}
            placeholder="Automatic"
            defaultValue={fps ?? ""}
            onInput={(event) => choose({ fps: event.currentTarget.valueAsNumber || undefined })}
          />
        </label>
        <Row label="Health bar">
          <input
            type="color"
            aria-label="Health bar's colour"
            value={colour ?? "#808080"}
            onInput={(event) => choose({ colour: event.currentTarget.value })}
          />
          {colour ? (
            <button type="button" class="link" onClick={() => choose({ colour: undefined })}>
              Reset
            </button>
          ) : (
            <span class="quiet">{isPort ? "Its own colour" : "A colour from the art"}</span>
          )}
        </Row>
        {tick(
          "pixel",
          isPort ? "Pixel art: no smoothing" : "Pixel art: sharp, and 6 times as large",
        )}
      </details>
    </section>
  );
}

function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="field" role="group" aria-label={label}>
      {label}
      <div class="make-row">{children}</div>
    </div>
  );
}

interface FacesProps {
  hasIcon: boolean;
  pictures: Signal<File[]>;
  onChange: () => void;
}

/** The icon's own pictures, which are added in the order of its faces. */
function Faces({ hasIcon, pictures, onChange }: FacesProps) {
  const input = useRef<HTMLInputElement>(null);
  const said = useSignal("");
  const faces = pictures.value;
  const set = (files: File[]) => {
    const isTooMany = files.length > FACES.length;
    said.value = isTooMany ? "An icon has at most three faces." : "";
    if (!isTooMany) pictures.value = files;
    onChange();
  };
  const next = FACES[faces.length]?.toLowerCase();
  return (
    <Row label="Icon">
      {faces.length === 0 && <span>{hasIcon ? "Its own" : "Cropped from the idle"}</span>}
      {faces.map((file, index) => (
        <figure key={index} title={file.name}>
          <div class="make-picture checker">
            <Thumbnail file={file} side={48} />
          </div>
          <small>{FACES[index]}</small>
        </figure>
      ))}
      <input
        ref={input}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={({ currentTarget: own }) => {
          set([...faces, ...(own.files ?? [])]);
          own.value = "";
        }}
      />
      {next && (
        <button type="button" class="outlined" onClick={() => input.current?.click()}>
          {faces.length === 0 ? "Use pictures" : `Add ${next}`}
        </button>
      )}
      {faces.length > 0 && (
        <button type="button" class="link" onClick={() => set([])}>
          Clear
        </button>
      )}
      {said.value && (
        <span class="error" role="alert">
          {said.value}
        </span>
      )}
    </Row>
  );
}
