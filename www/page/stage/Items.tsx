import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fileName, withoutExtension } from "../../core/paths";
import { Icon, IconButton } from "../parts/Icon";
import { capitalised } from "../words";
import type { Item, OpenStage } from "./model";

export function titleOf({ name, standing, role }: Item): string {
  return capitalised(standing ?? role ?? "") || name || "(no name)";
}

/** The props and slots, back to front. `children` go under the selected one. */
export function Items({ stage, children }: { stage: OpenStage; children?: ComponentChildren }) {
  const { items, selected, isStandIn } = stage;
  return (
    <ol class="stage-items" aria-label="Props and characters, back to front">
      {items
        .filter(({ isSlot }) => isSlot || !isStandIn)
        .map((item) => (
          <Row key={item.key} stage={stage} item={item} isSelected={item === selected}>
            {item === selected && children}
          </Row>
        ))}
    </ol>
  );
}

interface RowProps {
  stage: OpenStage;
  item: Item;
  isSelected: boolean;
  children: ComponentChildren;
}

function Row({ stage, item, isSelected, children }: RowProps) {
  const ref = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isSelected && ref.current) reveal(ref.current);
  }, [isSelected, item.index]);
  const { key, standing, isVisible, isMissing, isSlot } = item;
  const isShown = isVisible && !stage.settings.hidden.has(key);
  const character = standing && stage.pathOf(standing);
  const aside = !isVisible
    ? "hidden in the game"
    : isSlot && (character ? withoutExtension(fileName(character)) : "nobody");
  return (
    <li ref={ref} class={isSelected ? "selected" : undefined}>
      <div class={isShown ? "stage-item" : "stage-item shut"}>
        <IconButton
          icon={isShown ? "eye" : "eyeShut"}
          label={`${isShown ? "Hide" : "Show"} ${titleOf(item)}`}
          disabled={!isVisible}
          onClick={() => stage.toggleHidden(item)}
        />
        <button
          type="button"
          aria-current={isSelected}
          onClick={() => stage.select(isSelected ? undefined : { key, isFromList: true })}
        >
          {isSlot && <i class={`slot-mark ${standing ?? ""}`} />}
          <span>{titleOf(item)}</span>
          {aside && <small>{aside}</small>}
          {isMissing && (
            <small class="warning">
              <Icon name="warning" /> no image
            </small>
          )}
        </button>
      </div>
      {children}
    </li>
  );
}

/** Scrolls only the panel. On a phone, scrolling the page would move the stage under a finger. */
function reveal(row: HTMLElement): void {
  const panel = row.closest("[data-scrolls]");
  if (!panel) return;
  const [own, area] = [row.getBoundingClientRect(), panel.getBoundingClientRect()];
  const top = panel.querySelector(".target")?.getBoundingClientRect().bottom ?? area.top;
  panel.scrollTop += Math.min(own.top - top, Math.max(0, own.bottom - area.bottom));
}
