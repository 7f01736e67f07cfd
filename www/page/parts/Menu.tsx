import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** What the button shows. The label joins it where there is room. */
  face: ComponentChildren;
  children: ComponentChildren;
}

/** A button that opens a few controls. */
export function Menu({ label, face, children }: Props) {
  const open = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const leave = ({ target }: Event) => {
      if (!menu.current?.contains(target as Node)) open.value = false;
    };
    const events = ["pointerdown", "focusin"];
    events.forEach((event) => addEventListener(event, leave));
    return () => events.forEach((event) => removeEventListener(event, leave));
  }, [open]);
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key !== "Escape") return;
    open.value = false;
    button.current?.focus();
  };
  return (
    <div class="menu" ref={menu} onKeyDown={onKeyDown}>
      <button
        type="button"
        ref={button}
        aria-label={label}
        title={label}
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        {face}
        <span class="roomy">{label}</span>
      </button>
      {open.value && (
        <div class="menu-body" role="group" aria-label={label}>
          {children}
        </div>
      )}
    </div>
  );
}
