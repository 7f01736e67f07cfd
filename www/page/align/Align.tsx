// The "Align automatically" dialog.

import type { AlignedPose, Alignment } from "#wasm";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { setSlot, slotOf } from "../character/play-test";
import { useDialogTarget } from "../edit/fields";
import { JobFoot } from "../jobs/JobFoot";
import { runJob } from "../jobs/run";
import { useJob } from "../jobs/use-job";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { animationName, counted, rounded, some } from "../words";
import { editor, type OpenSprite, status } from "../workspace";
import "./align.css";
import { BeforeAndAfter, type Picture, Snapshot } from "./BeforeAndAfter";

/** A doubtful pose is shown even if it stays where it is. */
const isShown = (pose: AlignedPose) => moves(pose) || pose.doubtful;
const moves = ({ moved }: AlignedPose) => moved.some((pixels) => pixels !== 0);

export function Align({ sprite, onClose }: { sprite: OpenSprite; onClose: () => void }) {
  const [job, target] = [useJob(), useDialogTarget()];
  const alignment = useSignal<Alignment>();
  /** Each pose that the user has ticked or cleared. */
  const ticks = useSignal(new Map<string, boolean>());
  const { path, options } = sprite;
  useEffect(() => {
    alignment.value = undefined;
    void job.start(async (signal, onProgress) => {
      alignment.value = await runJob("align", { path, options }, signal, onProgress);
    });
  }, [path, options]);

  const isTicked = ({ name, planted }: AlignedPose) => ticks.value.get(name) ?? planted;
  const chosen = alignment.value?.poses.filter((pose) => moves(pose) && isTicked(pose)) ?? [];
  const apply = (event: Event) => {
    event.preventDefault();
    const offsets = chosen.map(({ name, after }): [string, [number, number]] => [name, after]);
    if (!editor.edit(target, { character: { offsets } })) return;
    status.done(`Aligned ${counted(chosen.length, "pose")}. Undo takes it back.`);
    onClose();
  };
  return (
    <Dialog title="Align automatically" onClose={onClose}>
      <form class="align" onSubmit={apply}>
        <label class="align-slot">
          Offsets for the
          <select
            value={slotOf(sprite)}
            onChange={({ currentTarget: { selectedIndex } }) =>
              setSlot(sprite, selectedIndex === 0 ? "opponent" : "player")
            }
          >
            <option value="opponent">opponent's slot</option>
            <option value="player">player's slot</option>
          </select>
        </label>
        {alignment.value && (
          <Poses
            sprite={sprite}
            alignment={alignment.value}
            isTicked={isTicked}
            onTick={(name, tick) => (ticks.value = new Map(ticks.value).set(name, tick))}
          />
        )}
        <JobFoot
          job={job}
          label="Aligning"
          error={sprite.remark}
          status={alignment.value && <Verdict alignment={alignment.value} />}
        >
          <button type="button" class="outlined" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="primary" disabled={chosen.length === 0}>
            {chosen.length > 0 ? `Move ${counted(chosen.length, "pose")}` : "Move"}
          </button>
        </JobFoot>
      </form>
    </Dialog>
  );
}

function Verdict({ alignment: { poses } }: { alignment: Alignment }) {
  const doubtful = poses.filter((pose) => pose.doubtful).length;
  if (doubtful > 0) return <span class="warning">Check {counted(doubtful, "marked pose")}.</span>;
  return <span class="quiet">{poses.some(moves) ? "The feet match." : "Nothing to move."}</span>;
}

interface PosesProps {
  sprite: OpenSprite;
  alignment: Alignment;
  isTicked: (pose: AlignedPose) => boolean;
  onTick: (name: string, tick: boolean) => void;
}

function Poses({ sprite, alignment: { idle, poses, skipped }, isTicked, onTick }: PosesProps) {
  const shadow = useSignal<Picture>();
  const still = poses.filter((pose) => !isShown(pose)).map(({ name }) => name);
  return (
    <>
      <Snapshot sprite={sprite} name={idle} picture={shadow} />
      {still.length < poses.length && (
        <p class="hint">
          The coloured shape is <strong>{idle}</strong>. Clear a pose's box to leave it as it is.
        </p>
      )}
      <ul class="align-poses" aria-label="Poses">
        {poses.filter(isShown).map((pose) => (
          <li key={pose.name}>
            <label>
              <input
                type="checkbox"
                aria-label={animationName(pose.name)}
                checked={isTicked(pose) && moves(pose)}
                disabled={!moves(pose)}
                onChange={(event) => onTick(pose.name, event.currentTarget.checked)}
              />
              <strong>{animationName(pose.name)}</strong>
              {pose.doubtful && (
                <span class="warning" title="Its feet do not look like the idle's.">
                  <Icon name="warning" /> Not sure
                </span>
              )}
            </label>
            <BeforeAndAfter
              sprite={sprite}
              pose={pose}
              idle={shadow.value}
              captions={[pose.before, pose.after].map((it) => it.map(rounded).join(", "))}
            />
          </li>
        ))}
      </ul>
      {still.length > 0 && <p class="hint">Already in place: {some(still, 20)}.</p>}
      {skipped.map(({ name, reason }) => (
        <p key={name} class="hint">
          {animationName(name)} is left as it is: {reason}.
        </p>
      ))}
    </>
  );
}
