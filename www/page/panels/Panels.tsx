import type { FunctionComponent } from "preact";
import { ChangeBar } from "../edit/ChangeBar";
import { Edit } from "../edit/Edit";
import { Library } from "../library/Library";
import { narrow } from "../media";
import { Tabs } from "../parts/Tabs";
import { layout, library, type OpenSprite } from "../workspace";
import type { Tab } from "../workspace/layout";
import { Details } from "./Details";
import { Problems } from "./Problems";
import { Sheet } from "./Sheet";
import { Source } from "./Source";

type ByTab = Partial<Record<Tab, FunctionComponent<{ sprite: OpenSprite }>>>;

const PANELS: ByTab = {
  Library,
  Details,
  Edit,
  Problems,
  Source,
  Sheet,
};

/** The tabs beside the viewport, or on a phone under it. */
export function Panels({ sprite, panels = PANELS }: { sprite: OpenSprite; panels?: ByTab }) {
  const tabs = (Object.keys(panels) as Tab[]).filter((name) => narrow.value || name !== "Library");
  const open = tabs.includes(layout.tab) ? layout.tab : "Details";
  const Panel = panels[open] ?? Details;
  const problems = library.reviews.findingsOf(sprite.path) ?? sprite.summary.diagnostics;
  return (
    <section class="panels" aria-label="About the sprite">
      <Tabs names={tabs} open={open} problems={problems} onOpen={(tab) => layout.set({ tab })} />
      <div id="panel" class="panel" role="tabpanel" aria-labelledby={`tab-${open}`}>
        <Panel key={open === "Library" ? open : sprite.path} sprite={sprite} />
      </div>
      {["Edit", "Problems", "Source"].includes(open) && <ChangeBar sprite={sprite} />}
    </section>
  );
}
