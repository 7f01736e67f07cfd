import type { StageEdit } from "#wasm";
import { fileName } from "../../core/paths";
import { Numbers } from "../edit/fields";
import { NudgePad } from "../edit/Nudge";
import { workspace } from "../workspace";
import type { Member } from "./cast";
import { changeItem, fixedAt, nudge, type Pair } from "./changes";
import type { Item, OpenStage } from "./model";

interface Props {
  stage: OpenStage;
  item: Item;
}

const AXES = ["x", "y"];

const difference = (to: Pair, from: Pair): Pair => [to[0] - from[0], to[1] - from[1]];

/** The controls of the selected prop or slot. */
export function ItemFields({ stage, item }: Props) {
  const { settings, isStandIn } = stage;
  const member = item.standing && stage.cast.members[item.standing];
  const character = stage.characterOf(item);
  if (isStandIn && !character) return <p class="item-fields hint">Pick a character for it.</p>;
  const { selection } = settings;
  return (
    <div class="item-fields">
      {member && !isStandIn && (
        <Choice
          label="Change"
          names={["This stage", "The character"]}
          isSecond={!!character}
          onChange={(isSecond) => settings.set({ changes: isSecond ? "character" : "stage" })}
        />
      )}
      {character ? (
        <CharacterFields key={character.path} stage={stage} item={item} character={character} />
      ) : (
        <Placement stage={stage} item={item} />
      )}
      {item.standing && (
        <Choice
          label="Move"
          names={["Position", "Camera"]}
          isSecond={!!selection?.isCamera}
          onChange={(isCamera) => stage.select({ key: item.key, isCamera, isFromList: true })}
        />
      )}
      {!fixedAt(stage, selection) && <NudgePad onNudge={(steps) => nudge(stage, steps)} />}
      {character ? (
        <p class="hint">This moves {fileName(character.path)} on every stage.</p>
      ) : (
        <Actions stage={stage} item={item} />
      )}
    </div>
  );
}

interface ChoiceProps {
  label: string;
  names: [string, string];
  isSecond: boolean;
  onChange: (isSecond: boolean) => void;
}

function Choice({ label, names, isSecond, onChange }: ChoiceProps) {
  return (
    <div class="field">
      {label}
      <div class="slots" role="group" aria-label={label}>
        {names.map((name, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={isSecond === (index === 1)}
            onClick={() => (workspace.typing.commit(), onChange(index === 1))}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

function Placement({ stage, item }: Props) {
  /** The number that was not typed is taken as it is by the time of the edit. */
  const pair = (
    label: string,
    read: (item: Item) => Pair,
    edit: (item: number, to: Pair, by: Pair) => StageEdit,
  ) => {
    const shown = read(item);
    const change = (typed: Pair) =>
      changeItem(stage, item, (now) => {
        const from = read(now);
        const to = typed.map((it, axis) => (it === shown[axis] ? from[axis] : it)) as Pair;
        return edit(now.index, to, difference(to, from));
      });
    return <Numbers<Pair> label={label} parts={AXES} values={shown} onChange={change} />;
  };
  // Psych's file has neither for a character.
  const isPlain = item.isSlot && stage.outline?.engine === "psych";
  return (
    <>
      {pair(
        "Position",
        (it) => it.position,
        (item, _, by) => ({ move: { item, by } }),
      )}
      {item.camera &&
        pair(
          "Camera offset",
          (it) => it.camera ?? [0, 0],
          (item, _, by) => ({ moveCamera: { item, by } }),
        )}
      {!isPlain &&
        pair(
          "Scale",
          (it) => it.scale,
          (item, to) => ({ scale: { item, to } }),
        )}
      {!isPlain &&
        pair(
          "Scroll",
          (it) => it.scroll,
          (item, to) => ({ scroll: { item, to } }),
        )}
    </>
  );
}

function CharacterFields({ stage, item, character }: Props & { character: Member }) {
  const stance = character.handle.stance();
  if (!stance) return null;
  const change = (edit: StageEdit) => changeItem(stage, item, () => edit, character.path);
  return (
    <>
      <Numbers<Pair>
        label="Position"
        parts={AXES}
        values={stance.position}
        onChange={(to) => change({ moveCharacter: difference(to, stance.position) })}
      />
      <Numbers<Pair>
        label="Camera offset"
        parts={AXES}
        values={stance.camera}
        onChange={(to) => change({ moveCharacterCamera: difference(to, stance.camera) })}
      />
    </>
  );
}

function Actions({ stage, item }: Props) {
  const { index, isSlot, place } = item;
  const last = stage.items.length - 1;
  const reorder = (by: number) =>
    changeItem(stage, item, (it) => ({
      order: { item: it.index, to: Math.max(0, Math.min(it.index + by, last)) },
    }));
  return (
    <div class="buttons">
      <button type="button" class="outlined" disabled={index === 0} onClick={() => reorder(-1)}>
        Backward
      </button>
      <button type="button" class="outlined" disabled={index === last} onClick={() => reorder(1)}>
        Forward
      </button>
      {!isSlot && (
        <button
          type="button"
          class="outlined"
          onClick={() => changeItem(stage, item, (it) => ({ remove: { item: it.index } }))}
        >
          Remove
        </button>
      )}
      {place && (
        <button type="button" class="link" onClick={() => workspace.goToSource(place)}>
          {fileName(place.path)}, line {place.line}
        </button>
      )}
    </div>
  );
}
