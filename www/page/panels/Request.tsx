import { useSignal } from "@preact/signals";
import { counted, frameNames } from "../words";
import { library, type OpenSprite, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

const MOST_NAMES = 12;

/** `indices` is a list of numbers, as it was typed. */
export function askedByPrefix(prefix: string, indices: string) {
  const numbers = (indices.match(/-?\d{1,9}/g) ?? []).map(Number);
  return { name: `Asked: ${prefix}`, prefix, indices: numbers };
}

/** Asks an atlas for an animation as game code does, and shows what that gives. */
export function Request({ sprite }: { sprite: OpenSprite }) {
  const asked = sprite.options.requests?.[0];
  const fields = useSignal({
    prefix: asked?.prefix ?? "",
    indices: asked?.indices?.join(", ") ?? "",
    names: asked?.names?.join("\n") ?? "",
  });

  const change = async (field: keyof typeof fields.value, text: string) => {
    const { prefix, ...lists } = (fields.value = { ...fields.value, [field]: text });
    const names = lists.names.split("\n").filter(Boolean);
    const request = askedByPrefix(prefix, lists.indices);
    const byNames = [{ ...request, name: "Asked by names", names }];
    const requests = names.length > 0 ? byNames : prefix ? [request] : [];
    await sprite.setOptions({ requests });
    if (library.selected === sprite && requests.length > 0)
      workspace.selectAnimation(sprite.names.at(-1));
  };
  const bind = (field: keyof typeof fields.value) => ({
    value: fields.value[field],
    spellcheck: false,
    autocapitalize: "off" as const,
    onInput: (event: { currentTarget: { value: string } }) =>
      inBackground(change(field, event.currentTarget.value)),
  });

  return (
    <section>
      <h3>Ask as the game does</h3>
      <label class="field">
        Prefix
        <input type="text" placeholder={sprite.summary.animations[0]?.name} {...bind("prefix")} />
      </label>
      <label class="field">
        Indices
        <input type="text" placeholder="0, 2, 4 (optional)" {...bind("indices")} />
      </label>
      <label class="field">
        Or names
        <textarea rows={2} placeholder="One on each line" {...bind("names")} />
      </label>
      <p class="quiet" role="status">
        {asked && matches(sprite)}
      </p>
    </section>
  );
}

/** What the request, which is the last animation, was given. */
function matches({ handle, summary }: OpenSprite): string {
  const last = summary.animations.length - 1;
  const count = summary.animations[last]?.frames ?? 0;
  if (count === 0 || !handle) return "No frame matches, so the game would have no such animation.";
  return `${counted(count, "frame")}: ${frameNames(handle, last, count, MOST_NAMES)}`;
}
