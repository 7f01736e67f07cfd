import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import type { OpenSprite } from "../workspace";

const loaded = signal<typeof import("./Screen")>();
const fault = signal("");

/** A stage, or a character on the stand-in. Its code is loaded when it is first needed. */
export function StageScreen({ sprite }: { sprite: OpenSprite }) {
  useEffect(() => {
    import("./Screen").then(
      (module) => (loaded.value = module),
      (error: unknown) => (fault.value = reasonOf(error)),
    );
  }, []);
  const Screen = loaded.value?.Screen;
  if (Screen) return <Screen key={sprite.path} sprite={sprite} />;
  if (fault.value) return <p class="empty">The stage could not be loaded: {fault}</p>;
  // Holds the place of the bar, which would otherwise cover the library's selected row.
  return <div style={{ gridArea: "transport", height: "47px" }} />;
}
