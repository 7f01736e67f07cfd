import { signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { counted, some } from "../words";
import { library, type OpenSprite, viewport } from "../workspace";
import "./embed.css";
import { addressOf, type Choices, link, snippet, uploads } from "./snippet";

const choices = signal<Choices>({
  script: "/spritescope/dist/element.js",
  folder: "",
  controls: true,
  autoplay: true,
  guides: false,
});

export function Embed() {
  const isOpen = useSignal(false);
  const sprite = library.selected;
  if (!sprite) return null;
  return (
    <>
      <button type="button" class="foldable" onClick={() => (isOpen.value = true)}>
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5" fill="none" />
        </svg>
        <span>Embed</span>
      </button>
      {isOpen.value && (
        <Dialog title="Embed" onClose={() => (isOpen.value = false)}>
          <Form sprite={sprite} />
        </Dialog>
      )}
    </>
  );
}

function Form({ sprite }: { sprite: OpenSprite }) {
  const now = choices.value;
  const change = (changed: Partial<Choices>) => (choices.value = { ...now, ...changed });
  const isHosted = addressOf(sprite.path) !== undefined;
  const { files } = uploads(sprite);
  const lost = leftOut(sprite);
  const text = (key: "script" | "folder") => ({
    value: now[key],
    spellcheck: false,
    autocapitalize: "off" as const,
    onInput: (event: { currentTarget: { value: string } }) =>
      change({ [key]: event.currentTarget.value }),
  });
  const box = (key: "controls" | "autoplay" | "guides") => ({
    checked: now[key],
    onChange: () => change({ [key]: !now[key] }),
  });
  return (
    <div class="embed">
      <Copyable label="Snippet" text={snippet(sprite, now)} rows={6} primary />
      {lost.length > 0 && <p class="warning">An embedded sprite leaves out {lost.join(", ")}.</p>}
      <div class="embed-boxes">
        <label>
          <input type="checkbox" {...box("controls")} /> Controls
        </label>
        <label>
          <input type="checkbox" {...box("autoplay")} /> Autoplay
        </label>
        <label>
          <input type="checkbox" {...box("guides")} /> Overlays and checkerboard
        </label>
      </div>
      <label class="field">
        Script address
        <input type="text" {...text("script")} />
      </label>
      <p class="quiet">
        Put the <code>dist</code> folder of the npm package <code>spritescope</code> on your site.
      </p>
      {!isHosted && (
        <>
          <label class="field">
            Sprite folder
            <input type="text" placeholder="Beside your page" {...text("folder")} />
          </label>
          <p class="quiet">
            Upload {counted(files.length, "file")} there, under the same names: {some(files, 4)}.
          </p>
        </>
      )}
      {(isHosted || /^https?:\/\//i.test(now.folder)) && (
        <Copyable label="Link to this view" text={link(sprite, now.folder)} rows={2} />
      )}
    </div>
  );
}

/** What the viewport shows that the element has no attribute for. */
function leftOut(sprite: OpenSprite): string[] {
  const isLooseSequence = sprite.isImage && (sprite.handle?.paths().length ?? 0) > 2;
  return Object.entries({
    "the recolouring": sprite.cast.some(({ swaps }) => swaps.length > 0),
    "the ghost": sprite.settings.ghost,
    "playing in reverse": sprite.settings.reverse,
    "playing in turn": sprite.settings.rotation !== undefined,
    "frames asked for by name": viewport.animation?.name === "Asked by names",
    "all but the first image, unless they are in a zip": isLooseSequence,
  }).flatMap(([what, applies]) => (applies ? [what] : []));
}

interface CopyableProps {
  label: string;
  text: string;
  rows: number;
  primary?: boolean;
}

function Copyable({ label, text, rows, primary }: CopyableProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal({ text: "", said: "" });
  const copy = async () => {
    area.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, said: "Copied" };
    } catch {
      // A page served without HTTPS has no clipboard.
      outcome.value = { text, said: "Selected: copy it with your keyboard or menu" };
    }
  };
  return (
    <div class="embed-copy">
      <h3>{label}</h3>
      <span class="quiet" role="status">
        {outcome.value.text === text && outcome.value.said}
      </span>
      <button
        type="button"
        class={primary ? "primary" : "link"}
        aria-label={`Copy ${label.toLowerCase()}`}
        onClick={() => void copy()}
      >
        Copy
      </button>
      <textarea ref={area} aria-label={label} readOnly rows={rows} value={text} />
    </div>
  );
}
