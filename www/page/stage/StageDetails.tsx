import type { ScriptSettings } from "#wasm";
import { fileName } from "../../core/paths";
import { CompareButton } from "../compare/CompareButton";
import { Group, Text } from "../edit/fields";
import { rounded } from "../words";
import { type OpenSprite, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { Items } from "./Items";
import { stageOf } from "./model";

/** What a stage is made of. */
export function StageDetails({ sprite }: { sprite: OpenSprite }) {
  const stage = stageOf(sprite);
  const { outline, isStandIn } = stage;
  const name = fileName(sprite.path);
  return (
    <div class="details" data-scrolls>
      <section>
        <div class="section-head">
          <h2>{isStandIn ? "A plain stage" : name}</h2>
          {!isStandIn && <CompareButton sprite={sprite} />}
          {!isStandIn && (
            <button type="button" onClick={() => inBackground(workspace.close(sprite))}>
              Close
            </button>
          )}
        </div>
        <p class="quiet">
          {isStandIn
            ? "The characters stand where the game's first stage puts them."
            : `${sprite.summary.title} · camera zoom ${rounded(outline?.zoom ?? 1)}`}
        </p>
      </section>
      <Group title="Back to front">
        <Items stage={stage} />
      </Group>
      {outline?.script?.toLowerCase().endsWith(".lua") && (
        <Script sprite={sprite} path={outline.script} />
      )}
    </div>
  );
}

/** The game's settings that a Lua script can test. */
function Script({ sprite, path }: { sprite: OpenSprite; path: string }) {
  const now = sprite.options.script ?? {};
  const set = (changed: ScriptSettings) => {
    inBackground(sprite.setOptions({ script: { ...sprite.options.script, ...changed } }));
    return true;
  };
  return (
    <Group title="What the script is told">
      {(["lowQuality", "shadersEnabled"] as const).map((name) => (
        <label key={name} class="field script-flag">
          {name}
          <input
            type="checkbox"
            checked={!!now[name]}
            onChange={() => set({ [name]: !now[name] })}
          />
        </label>
      ))}
      <Text
        label="songName"
        value={now.songName ?? ""}
        onChange={(songName) => set({ songName })}
      />
      <p class="hint">
        <button type="button" class="link" onClick={() => workspace.goToSource({ path, line: 1 })}>
          Open {fileName(path)}
        </button>
      </p>
    </Group>
  );
}
