import { useEffect } from "preact/hooks";
import { Lazy } from "../parts/Lazy";
import { capitalised } from "../words";
import { editor, layout, type OpenSprite, viewport } from "../workspace";
import { Character } from "./Character";
import { Buttons, Group } from "./fields";
import { FromImages } from "./FromImages";
import { Ghost } from "./Ghost";
import { openNew } from "./New";
import { Nudge } from "./Nudge";
import { Supertux } from "./Supertux";
import { Target } from "./Target";
import { Weingine } from "./Weingine";
import "./edit.css";

const loadDragonfly = async () => (await import("../dragonfly/Panel")).Panel;
const loadFrames = async () => (await import("../pack/Frames")).Frames;

/** The controls of the sprite's format. */
export function Edit({ sprite }: { sprite: OpenSprite }) {
  useEffect(() => {
    // Handles in the viewport go with the art as the file states it.
    sprite.settings.set({ flip: false });
    layout.set({ showsGrid: false });
    // A two-step dancer stays on one step, so that it is clear which is edited.
    if (!viewport.state.performing) editor.holdPose();
  }, [sprite]);
  return (
    // A refusal is about what was typed, so it goes when that is corrected.
    <div
      class="details edit"
      data-scrolls
      onInputCapture={() => sprite.setRemark("")}
      onPointerDownCapture={holdPose}
    >
      {typeof editor.form === "object" && editor.form.kind !== "images" && (
        <Target sprite={sprite} form={editor.form} />
      )}
      <Controls sprite={sprite} />
    </div>
  );
}

/** A play-test could move on to another pose between a press and its click. */
function holdPose({ target }: PointerEvent): void {
  if (target instanceof Element && target.closest("button, input")) editor.holdPose();
}

function Controls({ sprite }: { sprite: OpenSprite }) {
  const shown = editor.form;
  if (typeof shown === "string") {
    return (
      <section>
        <p class="hint">{capitalised(shown)}.</p>
        <Buttons actions={{ "Go to Source": () => layout.set({ tab: "Source" }) }} />
      </section>
    );
  }
  switch (shown.kind) {
    case "supertux":
      return <Supertux sprite={sprite} form={shown} />;
    case "dragonfly":
      return <Lazy load={loadDragonfly} props={{ sprite, form: shown }} />;
    case "weingine":
      return <Weingine sprite={sprite} form={shown} />;
    case "character":
      return <Character sprite={sprite} form={shown} />;
    case "images":
      return <FromImages sprite={sprite} />;
    case "sparrow":
      return (
        <>
          <Nudge sprite={sprite} />
          <Lazy key={sprite.path} load={loadFrames} props={{ sprite }} />
          <Ghost sprite={sprite} />
          <Group title="Character">
            <Buttons actions={{ "Make a Funkin' character…": () => openNew("character") }} />
          </Group>
        </>
      );
  }
}
