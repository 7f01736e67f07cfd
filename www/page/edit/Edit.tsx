import { useEffect } from "preact/hooks";
import { form } from "../state/editing";
import { showsGrid, tab } from "../state/layout";
import type { Item } from "../state/library";
import { flip } from "../state/look";
import { capitalised } from "../words";
import { Character } from "./Character";
import { Dragonfly } from "./Dragonfly";
import { Buttons } from "./fields";
import { FromImages } from "./FromImages";
import { Ghost } from "./Ghost";
import { Nudge } from "./Nudge";
import { Supertux } from "./Supertux";
import { Weingine } from "./Weingine";
import "./edit.css";

/** The controls of the sprite's format. */
export function Edit({ item }: { item: Item }) {
  // Handles on stage go with the art as the file states it.
  useEffect(() => void (flip.value = showsGrid.value = false), []);
  return (
    <div class="details edit" data-scrolls>
      <Controls item={item} />
    </div>
  );
}

function Controls({ item }: { item: Item }) {
  const shown = form.value;
  if (typeof shown === "string") {
    return (
      <section>
        <p class="hint">{capitalised(shown)}.</p>
        <Buttons actions={{ "Go to Source": () => (tab.value = "Source") }} />
      </section>
    );
  }
  switch (shown.kind) {
    case "supertux":
      return <Supertux form={shown} />;
    case "dragonfly":
      return <Dragonfly form={shown} />;
    case "weingine":
      return <Weingine form={shown} />;
    case "character":
      return <Character item={item} form={shown} />;
    case "images":
      return <FromImages item={item} />;
    case "sparrow":
      return (
        <>
          <Nudge />
          <Ghost item={item} />
        </>
      );
  }
}
