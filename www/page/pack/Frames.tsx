import type { Anchor, FrameEdit } from "#wasm";
import { useComputed, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Group } from "../edit/fields";
import { useJob } from "../jobs/use-job";
import { editor, type OpenSprite, viewport } from "../workspace";
import { AnchorField } from "./AnchorField";
import { editFrames } from "./edit-frames";
import "./pack.css";

/** The frame that an edit is to. */
interface Place {
  animation: string;
  frame: string;
  at: number;
}

/** Adds, replaces, reorders and removes the frames of a Sparrow atlas. */
export function Frames({ sprite }: { sprite: OpenSprite }) {
  const job = useJob();
  const picker = useRef<HTMLInputElement>(null);
  const [anchor, notes] = [useSignal<Anchor>(), useSignal("")];
  /** The edit that the picked images are for. They stay while an anchor may be chosen for them. */
  const pending = useSignal<{ edit: FrameEdit; images: File[] }>();
  const count = editor.animation?.frames ?? 0;
  const at = useComputed(() => (viewport.state.playing ? undefined : viewport.state.frame)).value;

  const run = (edit: FrameEdit, images: File[] = []) => {
    pending.value = { edit, images };
    notes.value = "";
    void job.start(async (signal, onProgress) => {
      const request = { edit, images, anchor: anchor.value };
      notes.value = (await editFrames(sprite, request, signal, onProgress)).join(" ");
      pending.value = anchor.value = undefined;
    });
  };
  const pick = (edit: FrameEdit) => {
    pending.value = { edit, images: [] };
    job.error.value = "";
    picker.current?.click();
  };
  const onPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const images = [...(input.files ?? [])];
    input.value = "";
    if (images.length > 0 && pending.value) run(pending.value.edit, images);
  };
  // A button that is disabled would lose the focus, so these only say that they are.
  const button = (label: string, isPossible: boolean, act: (place: Place) => void) => {
    const isOn = isPossible && !job.isRunning;
    const onClick = () => {
      const [animation, frame] = [viewport.animationName, viewport.frame?.name];
      if (!isOn || animation === undefined || frame === undefined) return;
      act({ animation, frame, at: viewport.state.frame });
    };
    return (
      <button type="button" class="outlined" aria-disabled={!isOn} onClick={onClick}>
        {label}
      </button>
    );
  };

  const isPaused = at !== undefined;
  const failed = job.error.value ? pending.value : undefined;
  return (
    <Group title="Frames">
      <p class="frames-target">
        {isPaused ? (
          <span>
            Frame {at + 1} of {count} <span class="quiet">{viewport.frame?.name}</span>
          </span>
        ) : (
          <button type="button" class="outlined" onClick={() => viewport.pause()}>
            Pause to choose a frame
          </button>
        )}
      </p>
      <div class="buttons frame-buttons">
        {button("Earlier", isPaused && at > 0, ({ frame, at }) =>
          run({ action: "move", frame, to: at - 1 }),
        )}
        {button("Later", isPaused && at < count - 1, ({ frame, at }) =>
          run({ action: "move", frame, to: at + 1 }),
        )}
        {button("Replace…", isPaused, ({ frame }) => pick({ action: "replace", frame }))}
        {button("Remove", isPaused, ({ frame }) => run({ action: "remove", frames: [frame] }))}
        {button(isPaused ? "Add after it…" : "Add at the end…", true, ({ animation, at }) =>
          pick({ action: "add", animation, at: isPaused ? at + 1 : undefined }),
        )}
        {button("Add animations…", true, () => pick({ action: "add" }))}
      </div>
      <input ref={picker} type="file" accept="image/*,.apng" multiple hidden onChange={onPicked} />
      <div class="frames-status" role="status">
        {job.isRunning ? (
          <>
            <progress aria-label="Changing the frames" value={job.share} />
            <button type="button" onClick={job.cancel}>
              Cancel
            </button>
          </>
        ) : (
          <p class={failed ? "hint error" : "hint"}>{job.error.value || notes.value}</p>
        )}
      </div>
      {failed && failed.images.length > 0 && (
        <>
          <AnchorField anchor={anchor.value} onChange={(it) => (anchor.value = it)} />
          <div class="buttons">
            <button type="button" class="outlined" onClick={() => run(failed.edit, failed.images)}>
              Try again
            </button>
          </div>
        </>
      )}
    </Group>
  );
}
