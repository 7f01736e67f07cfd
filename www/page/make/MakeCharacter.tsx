// The one screen for making a character, or for porting, turning or shrinking one.

import type { CharacterOptions, CharacterPlan, StageEngine } from "#wasm";
import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { fileName } from "../../core/paths";
import { FrameSource } from "../edit/FrameSource";
import type { NewProps } from "../edit/kinds";
import { JobFoot } from "../jobs/JobFoot";
import { runJob } from "../jobs/run";
import { useJob } from "../jobs/use-job";
import { AnchorField } from "../pack/AnchorField";
import { capitalised, counted, some } from "../words";
import { library } from "../workspace";
import { openMade } from "../workspace/made";
import { Fields } from "./Fields";
import "./make.css";
import { Poses } from "./Poses";
import { type Made, Result } from "./Result";
import type { Source } from "./task";

/** The engine that was last written for, since most people use only one. */
let usualEngine: StageEngine = "psych";

/** The selected sprite, if a character can be made from it. */
function selectedSource(): Source | undefined {
  const sprite = library.selected;
  const kind = library.entries.get(sprite?.path ?? "")?.kind;
  const suits = kind === "character" || kind === "atlas" || kind === "sprite";
  return sprite && suits && !sprite.summary.isText ? { path: sprite.path } : undefined;
}

export function MakeCharacter({ images: offered, onClose }: NewProps) {
  const [first] = useState(() => untracked(selectedSource));
  const images = useSignal(first ? [] : offered);
  const source = useSignal(first);
  const made = useSignal<Made>();
  useSignalEffect(() => {
    if (images.value.length > 0) source.value = { images: images.value };
  });
  const onSprite = () => {
    const found = selectedSource();
    if (found) [images.value, source.value] = [[], found];
    return !!found;
  };
  if (made.value) return <Result made={made.value} onClose={onClose} />;
  const own = source.value;
  return (
    <div class={own ? "make" : ""}>
      <FrameSource
        images={images}
        sprite={own && "path" in own ? fileName(own.path) : undefined}
        onSprite={onSprite}
      />
      {own ? (
        <Form key={JSON.stringify(own)} source={own} onMade={(it) => (made.value = it)} />
      ) : (
        <p class="hint">
          Put each pose in its files' names or in a folder of its own, as in idle0001.png,
          left/1.png or up miss.gif. An atlas with its sheet works too.
        </p>
      )}
    </div>
  );
}

function Form({ source, onMade }: { source: Source; onMade: (made: Made) => void }) {
  const [planning, writing] = [useJob(), useJob()];
  const chosen = useSignal<CharacterOptions>({});
  const pictures = useSignal<File[]>([]);
  const planned = useSignal<CharacterPlan>();
  const button = useRef<HTMLButtonElement>(null);
  const { poses, anchor } = chosen.value;
  useEffect(() => {
    void planning.start(async (signal) => {
      planned.value = await runJob("planCharacter", { source, options: { poses, anchor } }, signal);
    });
  }, [poses, anchor]);

  const plan = planned.value;
  if (!plan) {
    return (
      <p role="status" class={planning.error.value ? "error" : "quiet"}>
        {planning.error.value || "Looking for poses…"}
      </p>
    );
  }
  const choose = (changed: CharacterOptions) => {
    chosen.value = { ...chosen.value, ...changed };
    writing.error.value = "";
  };
  const slot = chosen.value.slot ?? plan.slot;
  const forSlot = (plan.isPort && chosen.value.forSlot) || slot;
  const options = {
    name: plan.name,
    engine: plan.engine ?? usualEngine,
    align: !plan.isPort,
    // A player cannot do without them, and nobody else uses them.
    tintMisses: plan.canTint && forSlot === "player" && (!plan.isPort || slot !== "player"),
    ...chosen.value,
    ...{ slot, forSlot },
  } satisfies CharacterOptions;

  const write = async (signal: AbortSignal, onProgress: (share: number) => void) => {
    const input = { source, options, pictures: pictures.value };
    const written = await runJob("writeCharacter", input, signal, onProgress);
    const { files, definition: main } = written;
    const [name, engine] = [options.name ?? plan.name, options.engine ?? usualEngine];
    const path = await openMade({ files, main, folder: `${name}-${engine}` });
    usualEngine = engine;
    onMade({ ...written, name, engine, path });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    // Enter in a field starts it too, and the fields are about to be disabled.
    button.current?.focus();
    if (writing.isRunning) writing.cancel();
    else void writing.start(write);
  };
  const problem = planning.isRunning || !plan.problem ? "" : `${capitalised(plan.problem)}.`;
  return (
    <form onSubmit={submit}>
      <fieldset class="make-body" disabled={writing.isRunning} aria-label="Options">
        <div>
          {plan.isMixed && (
            <AnchorField anchor={anchor} onChange={(anchor) => choose({ anchor })} />
          )}
          <Poses
            source={source}
            plan={plan}
            chosen={poses ?? {}}
            onChange={(animation, pose) => choose({ poses: { ...poses, [animation]: pose } })}
          />
        </div>
        <Fields plan={plan} options={options} pictures={pictures} choose={choose} />
      </fieldset>
      <JobFoot
        job={writing}
        label="Making the character"
        error={planning.error.value || problem}
        status={
          plan.missing.length > 0 && forSlot !== "girlfriend" ? (
            <span class="warning">No art for {some(plan.missing, 4)}.</span>
          ) : (
            <span class="quiet">{counted(plan.poses.filter((it) => it.pose).length, "pose")}</span>
          )
        }
      >
        <button
          ref={button}
          type="submit"
          class={writing.isRunning ? "outlined" : "primary"}
          disabled={!!problem}
        >
          {writing.isRunning ? "Cancel" : plan.isPort ? "Make a copy" : "Make character"}
        </button>
      </JobFoot>
    </form>
  );
}
