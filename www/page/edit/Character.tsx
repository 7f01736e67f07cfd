import type { CharacterForm } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { Preview } from "../parts/Preview";
import { edit, matchesOf, remark } from "../state/editing";
import type { Item } from "../state/library";
import { counted, frameNames } from "../words";
import { Buttons, Group, Numbers } from "./fields";
import { Ghost } from "./Ghost";
import { Nudge } from "./Nudge";

export function Character({ item, form }: { item: Item; form: CharacterForm }) {
  const adding = useSignal(false);
  return (
    <>
      {form.offset && (
        <>
          <Nudge>
            <Numbers
              label="Offset"
              parts={["x", "y"]}
              values={form.offset}
              whole
              onChange={(offset) => edit({ character: { offset } })}
            />
          </Nudge>
          <Ghost item={item} />
        </>
      )}
      {form.prefixes.length > 0 && (
        <Group title="Animations">
          <Buttons actions={{ "Add from a prefix…": () => (adding.value = true) }} />
        </Group>
      )}
      {adding.value && (
        <NewAnimation prefixes={form.prefixes} onClose={() => (adding.value = false)} />
      )}
    </>
  );
}

function NewAnimation({ prefixes, onClose }: { prefixes: string[]; onClose: () => void }) {
  const [name, prefix, looping] = [useSignal(""), useSignal(""), useSignal(false)];
  const matched = useMemo(
    () => (prefix.value ? matchesOf(prefix.value) : undefined),
    [prefix.value],
  );
  const parts = useMemo(() => (matched ? [{ item: matched, swaps: [] }] : []), [matched]);
  useEffect(() => () => matched?.handle.free(), [matched]);
  useEffect(() => void (remark.value = ""), []);
  const count = matched?.summary.animations[0]?.frames ?? 0;
  const submit = (event: Event) => {
    event.preventDefault();
    const addAnimation = { name: name.value.trim(), prefix: prefix.value, looping: looping.value };
    if (edit({ character: { addAnimation } })) onClose();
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
          {remark.value ||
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
