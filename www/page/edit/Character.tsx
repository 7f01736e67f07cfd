import type { CharacterForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { Lazy } from "../parts/Lazy";
import { Preview } from "../parts/Preview";
import { counted, frameNames } from "../words";
import { editor, type OpenSprite } from "../workspace";
import { Buttons, Group, Numbers, useDialogTarget } from "./fields";
import { Ghost } from "./Ghost";
import { openNew } from "./New";
import { Nudge } from "./Nudge";

const loadAlign = async () => (await import("../align/Align")).Align;

export function Character({ sprite, form }: { sprite: OpenSprite; form: CharacterForm }) {
  const [adding, aligning] = [useSignal(false), useSignal(false)];
  const stopAligning = () => (aligning.value = false);
  return (
    <>
      {form.offset && (
        <>
          <Nudge sprite={sprite}>
            <Numbers
              label="Offset"
              parts={["x", "y"]}
              values={form.offset}
              whole
              onChange={(offset, target) => editor.edit(target, { character: { offset } })}
            />
          </Nudge>
          <Group title="Whole character">
            <Buttons
              actions={{
                "Align automatically…": () => (aligning.value = true),
                "Port, turn or shrink…": () => openNew("port"),
              }}
            />
          </Group>
          <Ghost sprite={sprite} />
        </>
      )}
      {form.prefixes.length > 0 && (
        <Group title="Animations">
          <Buttons actions={{ "Add from a prefix…": () => (adding.value = true) }} />
        </Group>
      )}
      {aligning.value && (
        <Lazy load={loadAlign} props={{ sprite, onClose: stopAligning }} onFailure={stopAligning} />
      )}
      {adding.value && (
        <NewAnimation
          sprite={sprite}
          prefixes={form.prefixes}
          onClose={() => (adding.value = false)}
        />
      )}
    </>
  );
}

interface NewAnimationProps {
  sprite: OpenSprite;
  prefixes: string[];
  onClose: () => void;
}

function NewAnimation({ sprite, prefixes, onClose }: NewAnimationProps) {
  const [name, prefix, looping] = [useSignal(""), useSignal(""), useSignal(false)];
  const matched = useMemo(
    () => (prefix.value ? editor.matches(sprite, prefix.value) : undefined),
    [prefix.value],
  );
  const parts = useMemo(() => (matched ? [{ sprite: matched, swaps: [] }] : []), [matched]);
  useEffect(() => () => matched?.handle.free(), [matched]);
  const target = useDialogTarget();
  const count = matched?.summary.animations[0]?.frames ?? 0;
  const submit = (event: Event) => {
    event.preventDefault();
    const addAnimation = { name: name.value.trim(), prefix: prefix.value, looping: looping.value };
    if (editor.edit(target, { character: { addAnimation } })) onClose();
  };
  const plain = {
    required: true,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
  } as const;
  return (
    <Dialog title="New animation" onClose={onClose}>
      <form onSubmit={submit}>
        <label class="field">
          Name
          <input
            type="text"
            autofocus
            placeholder="singUP-alt"
            {...plain}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Prefix
          <input
            type="text"
            list="prefixes"
            placeholder={prefixes[0]}
            {...plain}
            onInput={(event) => (prefix.value = event.currentTarget.value)}
          />
        </label>
        <datalist id="prefixes">
          {prefixes.slice(0, 500).map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        <label class="field">
          Loop
          <span>
            <input
              type="checkbox"
              onChange={(event) => (looping.value = event.currentTarget.checked)}
            />
          </span>
        </label>
        <div class="matched checker">{count > 0 && <Preview parts={parts} animation={0} />}</div>
        <p class="hint matched-names" role="status" tabIndex={0}>
          {sprite.remark ||
            (matched && count > 0
              ? `${counted(count, "frame")}: ${frameNames(matched.handle, 0, count, 60)}`
              : prefix.value
                ? "No frame's name starts with this."
                : "The frames that the prefix matches will play here.")}
        </p>
        <div class="answers">
          <button type="submit" class="primary" disabled={count === 0}>
            Add
          </button>
        </div>
      </form>
    </Dialog>
  );
}
