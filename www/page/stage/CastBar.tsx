import type { Role } from "#wasm";
import { useComputed } from "@preact/signals";
import { fileName, folderOf, withoutExtension } from "../../core/paths";
import { Pad, Tempo } from "../character/CharacterBar";
import { held, release } from "../character/play-test";
import { groupBy } from "../group";
import { Icon } from "../parts/Icon";
import { capitalised } from "../words";
import { library } from "../workspace";
import type { OpenStage } from "./model";
import { ROLES } from "./roles";

/** Picks the three characters and whom the camera follows, and holds the play-test. */
export function CastBar({ stage }: { stage: OpenStage }) {
  const { settings, cast } = stage;
  const { members } = cast;
  const singer =
    members[settings.camera] ?? members.opponent ?? members.player ?? members.girlfriend;
  return (
    <section class="cast-bar" aria-label="Characters">
      <div class="cast">
        {ROLES.map((role) => (
          <RolePicker key={role} stage={stage} role={role} />
        ))}
      </div>
      <div class="character-bar" role="group" aria-label="Play-test">
        {settings.isPlayTesting && <Pad sings={singer?.summary.sings ?? []} />}
        <Tempo bpm={settings.bpm} onChange={(bpm) => settings.set({ bpm })} />
        <button
          type="button"
          aria-pressed={settings.isPlayTesting}
          onClick={() => stage.togglePlayTest()}
        >
          <Icon name="play" />
          Play-test
        </button>
      </div>
    </section>
  );
}

function RolePicker({ stage, role }: { stage: OpenStage; role: Role }) {
  const characters = useComputed(() => {
    const listed = [...library.entries.values()].filter(({ kind }) => kind === "character");
    // A chart may name a character among the game's own files, which are not listed.
    const usual = Object.values(stage.usualCast).filter((path) => path !== null);
    const paths = new Set([...listed.map(({ path }) => path), ...usual]);
    return [...groupBy([...paths], (path) => library.project.files.rootOf(path))];
  }).value;
  const path = stage.pathOf(role);
  const member = stage.cast.members[role];
  const follow = () => {
    // A note that is held belongs to the singer who is about to be left.
    held.peek().forEach(release);
    stage.settings.set({ camera: role });
  };
  const isAbsent = stage.items.some((it) => it.standing === role && !it.isVisible);
  const trouble = isAbsent
    ? "This stage does not show this character."
    : member?.summary.animations.every(({ frames }) => frames === 0) || member?.summary.missing[0]
      ? `${fileName(member.path)} lacks some of its art. Open it to see why.`
      : undefined;
  return (
    <div class={`role ${role}`}>
      <button
        type="button"
        aria-label={`Follow the ${role}`}
        title={`Point the camera at the ${role}`}
        aria-pressed={stage.settings.camera === role}
        onClick={follow}
      >
        <Icon name="camera" />
        {capitalised(role)}
        {trouble && path !== undefined && (
          <span class="warning" title={trouble}>
            <Icon name="warning" />
          </span>
        )}
      </button>
      <select
        aria-label={capitalised(role)}
        aria-description={trouble}
        title={path}
        value={path ?? ""}
        onChange={(event) => stage.pick(role, event.currentTarget.value)}
      >
        <option value="">Nobody</option>
        {characters.map(([root, paths]) => (
          <optgroup key={root} label={fileName(root) || "Loose files"}>
            <Names paths={paths} />
          </optgroup>
        ))}
      </select>
    </div>
  );
}

/** Namesakes are told apart by their folders. */
function Names({ paths }: { paths: string[] }) {
  const byName = groupBy(paths, (path) => withoutExtension(fileName(path)));
  return [...byName].flatMap(([name, own]) =>
    own.map((path) => (
      <option key={path} value={path}>
        {own.length > 1 ? `${name} (${folderOf(path)})` : name}
      </option>
    )),
  );
}
