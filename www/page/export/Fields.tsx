// The Export dialog's options. Each shows only for the formats and sprites that it applies to.

import type { OutputFormat, Overlay, Summary } from "#wasm";
import { useState } from "preact/hooks";
import { isConversion } from "../../export/run";
import { ROLES } from "../stage/roles";
import { animationName, capitalised, counted, rounded } from "../words";
import "../parts/radios.css";
import {
  type Choices,
  choices,
  choose,
  isAnimated,
  offersDance,
  spriteCount,
  suitsStage,
} from "./choices";
import { Field, Group, NumberBox, Select, Tick } from "./controls";
import { danceSteps } from "./dance";

const FORMATS: [OutputFormat, name: string, hint: string][] = [
  ["gif", "GIF", "Plays everywhere, in 256 colours with hard edges."],
  ["apng", "APNG", "An animated PNG, with every colour and soft edges."],
  ["webp", "WebP", "Animated and lossless, and often the smallest."],
  ["png", "PNG", "One frame."],
  ["frames", "Frames", "A numbered PNG for each frame, in a zip."],
  ["sheet", "Contact sheet", "Every frame in a grid, as one PNG."],
  ["sparrow", "Sparrow", "A packed sheet and its XML, for HaxeFlixel and Funkin’."],
  ["supertux", "SuperTux", "A .sprite file and its images."],
];
const FACINGS = [
  [2, "South (2)"],
  [1, "South-west (1)"],
  [4, "West (4)"],
  [7, "North-west (7)"],
  [8, "North (8)"],
  [9, "North-east (9)"],
  [6, "East (6)"],
  [3, "South-east (3)"],
  ["all", "All eight"],
] as const;
const SIDE = 16384;

export function Formats({ isStage }: { isStage: boolean }) {
  const { format } = choices.value;
  return (
    <div>
      <div class="radios export-formats" role="radiogroup" aria-label="Format">
        {FORMATS.filter(([value]) => !isStage || suitsStage(value)).map(([value, name]) => (
          <label key={value}>
            <input
              type="radio"
              name="export-format"
              checked={format === value}
              onChange={() => choose({ format: value })}
            />
            {name}
          </label>
        ))}
      </div>
      <p class="export-hint quiet">{FORMATS.find(([value]) => value === format)?.[2]}</p>
    </div>
  );
}

export function Fields({ summary }: { summary: Summary }) {
  const { format } = choices.value;
  const { animations } = summary;
  const subjects: (readonly [Choices["what"], string])[] = [
    ["all", `All (${animations.length})`],
    ...(spriteCount() > 1
      ? [["library", `All of ${counted(spriteCount(), "open sprite")}`] as const]
      : []),
    ...(offersDance(format) ? [["dance", "Dance, left and right"] as const] : []),
    ...animations.map(({ name }, index) => [index, animationName(name)] as const),
  ];
  return (
    <div class="export-fields">
      <Field label="Animation">
        <Select name="what" offered={subjects} />
      </Field>
      {summary.facings && (
        <Field label="Facing">
          <Select name="facing" offered={[...FACINGS]} />
        </Field>
      )}
      <Field label="Scale">
        <NumberBox name="scale" min={0.001} max={1000} step="any" placeholder={1} />
      </Field>
      {isConversion({ format }) ? <ConversionFields /> : <PictureFields summary={summary} />}
    </div>
  );
}

function ConversionFields() {
  return (
    <>
      <Sampling />
      {choices.value.format === "sparrow" && (
        <>
          <Field label="Largest side">
            <NumberBox name="maxSize" min={1} max={SIDE} placeholder="4096, if it fits" />
          </Field>
          <Field label="Padding">
            <NumberBox name="padding" min={0} max={256} placeholder={2} />
          </Field>
        </>
      )}
      <Group label="Art">
        <Tick name="flip">Flip</Tick>
      </Group>
    </>
  );
}

function Sampling() {
  return (
    <Field label="Sampling">
      <Select
        name="smooth"
        offered={[
          [undefined, "Automatic"],
          [true, "Smooth"],
          [false, "Sharp pixels"],
        ]}
      />
    </Field>
  );
}

/** A stage is always the game's whole screen. */
export function StageFields({ frames }: { frames: number }) {
  return (
    <div class="export-fields">
      <Field label="Camera">
        <Select name="camera" offered={ROLES.map((role) => [role, capitalised(role)] as const)} />
      </Field>
      <Field label="Scale">
        <NumberBox name="scale" min={0.001} max={1000} step="any" placeholder={1} />
      </Field>
      <Limits />
      <FrameRange max={frames} last={frames} />
      {isAnimated(choices.value.format) && <Speed />}
    </div>
  );
}

/** For chat stickers and wikis, which refuse a larger file. */
function Limits() {
  return (
    <Group label="Fit within">
      <NumberBox name="maxSize" label="Most pixels a side" min={1} max={SIDE} placeholder="any" />
      px
      <NumberBox
        name="maxKilobytes"
        label="Most kilobytes"
        min={0.001}
        max={1e6}
        step="any"
        placeholder="any"
      />
      kB
    </Group>
  );
}

function Speed() {
  return (
    <Group label="Speed">
      <NumberBox name="speed" label="Speed" min={0.001} max={1000} step="any" placeholder={1} />
      <Tick name="reverse">Reverse</Tick>
    </Group>
  );
}

function FrameRange({ max, last }: { max: number; last: number | string }) {
  const { format, from } = choices.value;
  return format === "png" ? (
    <Field label="Frame">
      <NumberBox name="frame" min={1} max={max} placeholder={1} />
    </Field>
  ) : (
    <Group label="Frames">
      <NumberBox name="from" label="First frame" min={1} max={max} placeholder={1} />
      to
      <NumberBox
        name="to"
        label="Last frame"
        min={Number(from) || 1}
        max={max}
        placeholder={last}
      />
    </Group>
  );
}

function PictureFields({ summary }: { summary: Summary }) {
  const { format, what, labels, background, hasBackground } = choices.value;
  const one = typeof what === "number" ? summary.animations[what] : undefined;
  const last = summary.animations.reduce((most, { frames }) => Math.max(most, frames), 1);
  const steps = what === "dance" ? danceSteps(summary) : one ? [one] : [];
  const max = steps.reduce((sum, { frames }) => sum + frames, 0) || last;
  const range = <FrameRange max={max} last={steps[0] ? max : "last"} />;
  // What came from the viewport, or from the last export, must not apply unseen.
  const [isOpen] = useState(hasRareChoice);
  return (
    <>
      <Limits />
      {format === "png" && range}
      {format === "sheet" && (
        <Group label="Columns">
          <NumberBox name="columns" label="Columns" min={1} max={SIDE} placeholder="auto" />
          <Tick name="labels">Number the frames</Tick>
        </Group>
      )}
      <Group label="Background">
        <Select
          name="hasBackground"
          label="Background"
          offered={[
            [false, "Transparent"],
            [true, "Colour"],
          ]}
        />
        {hasBackground && (
          <input
            type="color"
            aria-label="Background colour"
            value={background}
            onInput={(event) => choose({ background: event.currentTarget.value })}
          />
        )}
      </Group>
      <Group label="Canvas">
        <Tick name="crop">Crop to the art</Tick>
        <Tick name="align">Same for all animations</Tick>
      </Group>
      <details open={isOpen}>
        <summary>More options</summary>
        {format !== "png" && range}
        {isAnimated(format) && (
          <>
            <Field label="Rate">
              <NumberBox
                name="fps"
                label="Frames a second"
                min={0.001}
                max={1000}
                step="any"
                placeholder={steps[0] ? `${rounded(steps[0].fps)} fps` : "own"}
              />
            </Field>
            <Field label="Repeat">
              <Select
                name="loop"
                offered={[
                  [undefined, "As in the game"],
                  [true, "Loop"],
                  [false, "Play once"],
                ]}
              />
            </Field>
            <Speed />
          </>
        )}
        {format === "sheet" && (
          <Field label="Padding">
            <NumberBox name="padding" min={0} max={256} placeholder={labels ? 2 : 0} />
          </Field>
        )}
        <Sampling />
        <Group label="Art">
          <Tick name="flip">Flip</Tick>
        </Group>
        <Overlays summary={summary} />
      </details>
    </>
  );
}

function hasRareChoice(): boolean {
  const { fps, speed, reverse, flip, padding, loop, smooth } = choices.peek();
  return [fps, speed, reverse, flip, padding].some(Boolean) || (loop ?? smooth) !== undefined;
}

function Overlays({ summary }: { summary: Summary }) {
  const { overlays } = choices.value;
  const offered: [Overlay, string, boolean][] = [
    ["origin", "Origin", true],
    ["hitbox", "Hitbox", summary.animations.some(({ hitbox }) => hitbox)],
    ["box", "Frame box", true],
    ["onion", "Onion skin", true],
    ["foot", "Foot circle", summary.stands],
    ["cells", "Cell grid", summary.isText],
  ];
  const toggle = (overlay: Overlay) => {
    const others = overlays.filter((other) => other !== overlay);
    choose({ overlays: others.length < overlays.length ? others : [...others, overlay] });
  };
  return (
    <Group label="Overlays">
      {offered.map(
        ([overlay, name, applies]) =>
          applies && (
            <label key={overlay} class="export-tick">
              <input
                type="checkbox"
                checked={overlays.includes(overlay)}
                onChange={() => toggle(overlay)}
              />
              {name}
            </label>
          ),
      )}
    </Group>
  );
}
