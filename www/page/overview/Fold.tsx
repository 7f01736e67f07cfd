import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Icon } from "../parts/Icon";

interface Props {
  title: ComponentChildren;
  /** Quiet text after the title. */
  detail?: string;
  isOpen: Signal<boolean>;
  children: ComponentChildren;
}

/** A part that can be folded away, and is then not rendered. */
export function Fold({ title, detail, isOpen, children }: Props) {
  return (
    <div class="fold">
      <h3>
        <button
          type="button"
          aria-expanded={isOpen.value}
          onClick={() => (isOpen.value = !isOpen.value)}
        >
          <Icon name={isOpen.value ? "down" : "right"} />
          <span>{title}</span>
          {detail && <small>{detail}</small>}
        </button>
      </h3>
      {isOpen.value && children}
    </div>
  );
}
