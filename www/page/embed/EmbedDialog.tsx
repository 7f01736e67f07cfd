// The Embed dialog: one download for a web site, and the snippet that shows it.

import { signal, untracked, useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import type { HostedSprite } from "../../share/hosted";
import { useJob } from "../jobs/use-job";
import { ignoreRepeat } from "../parts/clicks";
import { Copyable } from "../parts/Copyable";
import { Dialog } from "../parts/Dialog";
import { download } from "../parts/download";
import { Icon } from "../parts/Icon";
import { capitalised } from "../words";
import { edits, type OpenSprite } from "../workspace";
import { Animations } from "./Animations";
import { planEmbed, zipEmbed } from "./download";
import "./embed.css";
import { type Choices, link, snippet } from "./snippet";
import { type View, viewOf } from "./view";

const BOXES = [
  ["controls", "Controls"],
  ["autoplay", "Autoplay"],
  ["crop", "Crop to the art"],
  ["guides", "Overlays and checkerboard"],
] as const;

/** These outlast the dialog. */
const ticks = signal({ controls: true, autoplay: true, crop: false, guides: false });
const site = signal("");

export function EmbedDialog({ sprite, onClose }: { sprite: OpenSprite; onClose: () => void }) {
  const [view] = useState(() => untracked(() => viewOf(sprite)));
  const [kept, setKept] = useState<string[]>();
  const { plan, error } = usePlan(view);
  const choices = { ...ticks.value, kept, ...(sprite.isStage && { crop: false }) };
  const sources = plan?.map((part) => part.src);
  const address = link(sprite, view, choices, sources, site.value);
  const isEdited = view.parts.some((part) =>
    part.sprite.handle?.paths().some((path) => edits.unsaved.includes(path)),
  );
  const warnings = [
    ...(plan?.flatMap((part) => part.problems) ?? []),
    ...(view.leftOut.length > 0 ? [`An embed leaves out ${view.leftOut.join(", ")}.`] : []),
  ];
  const waiting = error ? "" : "Finding the files…";
  return (
    <Dialog title="Embed" onClose={onClose}>
      <div class="embed">
        <p>
          Put this {sprite.isStage ? "stage" : "sprite"} on your own web site. Download the zip,
          unpack it and upload everything in it. Its <code>index.html</code> plays it
          {isEdited && ", with your unsaved edits"}.
        </p>
        {warnings.map((text) => (
          <p key={text} class="warning">
            {text}
          </p>
        ))}
        <div class="embed-boxes">
          {BOXES.slice(0, sprite.isStage ? 2 : undefined).map(([key, label]) => (
            <label key={key}>
              <input
                type="checkbox"
                checked={choices[key]}
                onChange={() => (ticks.value = { ...ticks.value, [key]: !choices[key] })}
              />
              {label}
            </label>
          ))}
        </div>
        <Animations view={view} kept={kept} onChange={setKept} />
        <Download view={view} choices={choices} plan={plan} error={error} />
        <Copyable
          label="Snippet"
          text={sources ? snippet(view, choices, sources, site.value) : ""}
          placeholder={waiting}
          rows={4}
        />
        <p class="quiet">
          Paste it into any page beside the uploaded files. For a page somewhere else, say where
          they are:
        </p>
        <label class="field">
          Uploaded to
          <input
            type="text"
            inputMode="url"
            placeholder="Such as /my-sprites/"
            spellcheck={false}
            autocapitalize="off"
            value={site.value}
            onInput={(event) => (site.value = event.currentTarget.value)}
          />
        </label>
        {address && <Copyable label="Link to this view" text={address.href} rows={2} />}
        {address?.isOriginal && isEdited && (
          <p class="warning">The link opens the original files, without your edits.</p>
        )}
      </div>
    </Dialog>
  );
}

function usePlan(view: View): { plan?: HostedSprite[]; error?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    const control = new AbortController();
    planEmbed(view, control.signal).then(
      (plan) => setState({ plan }),
      (error: unknown) => control.signal.aborted || setState({ error: reasonOf(error) }),
    );
    return () => control.abort();
  }, [view]);
  return state;
}

interface DownloadProps {
  view: View;
  choices: Choices;
  plan?: HostedSprite[];
  /** Why there is no plan. */
  error?: string;
}

/** The choices of the last download, and what it gave. */
interface Ending {
  of: string;
  zip?: { name: string; description: string };
}

function Download({ view, choices, plan, error }: DownloadProps) {
  const job = useJob();
  const last = useSignal<Ending>();
  const of = JSON.stringify([choices, site.value]);
  const start = (plan: HostedSprite[]) =>
    job.start(async (signal, onProgress) => {
      last.value = { of };
      const { blob, ...zip } = await zipEmbed(view, choices, plan, site.value, signal, onProgress);
      last.value = { of, zip };
      download(blob, zip.name);
    });

  const isEmpty = choices.kept?.length === 0;
  const isCurrent = last.value?.of === of;
  const zip = isCurrent ? last.value?.zip : undefined;
  const reason = isEmpty ? "tick at least one animation" : error;
  const failure = (isCurrent && job.error.value) || (reason && `${capitalised(reason)}.`);
  const busy = job.isRunning;
  return (
    <form
      class="embed-download"
      onSubmit={(event) => {
        event.preventDefault();
        if (busy) job.cancel();
        else if (plan) void start(plan);
      }}
    >
      <button
        type="submit"
        class={busy ? "embed-cancel" : "primary"}
        disabled={!busy && (!plan || isEmpty)}
        onClick={ignoreRepeat}
      >
        {busy ? "Cancel" : "Download zip"}
      </button>
      <div role="status">
        {busy ? (
          <progress aria-label="Making the zip" value={job.share.value || undefined} />
        ) : failure ? (
          <span class="error">{failure}</span>
        ) : (
          zip && (
            <span>
              <Icon name="tick" /> {zip.name} <span class="quiet">{zip.description}</span>
            </span>
          )
        )}
      </div>
    </form>
  );
}
