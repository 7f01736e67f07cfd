import type { FunctionComponent } from "preact";
import { ChangeBar } from "../edit/ChangeBar";
import { Edit } from "../edit/Edit";
import { Library } from "../library/Library";
import { narrow } from "../media";
import { counted } from "../words";
import { layout, type OpenSprite } from "../workspace";
import type { Tab } from "../workspace/layout";
import { Details } from "./Details";
import { Problems } from "./Problems";
import { Sheet } from "./Sheet";
import { Source } from "./Source";

const PANELS: Record<Tab, FunctionComponent<{ sprite: OpenSprite }>> = {
  Library,
  Details,
  Edit,
  Problems,
  Source,
  Sheet,
};

/** The tabs beside the viewport, or on a phone under it. */
export function Panels({ sprite }: { sprite: OpenSprite }) {
  const tabs = (Object.keys(PANELS) as Tab[]).filter((name) => narrow.value || name !== "Library");
  const open = tabs.includes(layout.tab) ? layout.tab : "Details";
  const Panel = PANELS[open];
  const { diagnostics } = sprite.summary;

  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.indexOf(open);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[
      event.key
    ];
    const next = index === undefined ? undefined : tabs.at(index);
    if (!next) return;
    event.preventDefault();
    layout.set({ tab: next });
    document.getElementById(`tab-${next}`)?.focus();
  };

  return (
    <section class="panels" aria-label="About the sprite">
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {tabs.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === open}
            aria-controls="panel"
            tabIndex={name === open ? 0 : -1}
            title={name === "Problems" ? counted(diagnostics.length, "problem") : undefined}
            onClick={() => layout.set({ tab: name })}
          >
            {name}
            {name === "Problems" && diagnostics[0] && (
              <span class={`badge ${diagnostics[0].severity}`} aria-hidden="true">
                {diagnostics.length}
              </span>
            )}
          </button>
        ))}
      </div>
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`tab-${open}`}>
        <Panel key={open === "Library" ? open : sprite.path} sprite={sprite} />
      </div>
      {["Edit", "Problems", "Source"].includes(open) && <ChangeBar sprite={sprite} />}
    </section>
  );
}
