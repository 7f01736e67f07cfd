import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import "./copyable.css";

interface Props {
  label: string;
  text: string;
  rows: number;
  primary?: boolean;
  /** What to show while there is no text yet. */
  placeholder?: string;
}

/** A text to take elsewhere, with its Copy button. */
export function Copyable({ label, text, rows, primary, placeholder }: Props) {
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
    <div class="copyable">
      <h3>{label}</h3>
      <span class="quiet" role="status">
        {outcome.value.text === text && outcome.value.said}
      </span>
      <button
        type="button"
        class={primary ? "primary" : "link"}
        disabled={!text}
        aria-label={`Copy ${label.toLowerCase()}`}
        onClick={() => void copy()}
      >
        Copy
      </button>
      <textarea
        ref={area}
        aria-label={label}
        readOnly
        placeholder={placeholder}
        rows={rows}
        value={text}
      />
    </div>
  );
}
