import { Icon, IconButton } from "../parts/Icon";
import { Menu } from "../parts/Menu";
import { zoomViewport } from "../viewport/Toolbar";
import { viewport } from "../workspace";
import type { OpenStage } from "./model";
import { fitWholeStage } from "./player";

/** The view controls under a stage. */
export function StageToolbar({ stage }: { stage: OpenStage }) {
  const { playing, zoom } = viewport.state;
  const fitAll = () => {
    const canvas = document.getElementById("viewport");
    if (canvas) viewport.control((player) => fitWholeStage(player, stage, canvas));
  };
  return (
    <div class="toolbar view-bar stage-toolbar" role="group" aria-label="View">
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => viewport.togglePlay()}
      />
      <IconButton icon="subtract" label="Zoom out" onClick={() => zoomViewport("out")} />
      <output class="zoom" aria-label="Zoom" aria-live="off">
        {Math.round(zoom * 100)}%
      </output>
      <IconButton icon="add" label="Zoom in" onClick={() => zoomViewport("in")} />
      <button
        type="button"
        title="Fit the game's screen"
        onClick={() => viewport.control((player) => player.fit())}
      >
        Fit
      </button>
      {!stage.isStandIn && (
        <button type="button" onClick={fitAll}>
          Whole stage
        </button>
      )}
      <span class="spacer" />
      <HealthBar stage={stage} />
    </div>
  );
}

function HealthBar({ stage: { settings } }: { stage: OpenStage }) {
  return (
    <Menu label="Health bar" face={<Icon name="heart" />}>
      <label>
        <input
          type="checkbox"
          checked={settings.showsHealthBar}
          onChange={() => settings.set({ showsHealthBar: !settings.showsHealthBar })}
        />
        Show the health bar
      </label>
      <label>
        Health
        <input
          type="range"
          min={0}
          max={100}
          disabled={!settings.showsHealthBar}
          value={Math.round(settings.health * 100)}
          onInput={(event) => settings.set({ health: event.currentTarget.valueAsNumber / 100 })}
        />
      </label>
    </Menu>
  );
}
