// The In game view of a SuperTux sprite.

import { fileName, folderOf } from "../../core/paths";
import { groupBy } from "../group";
import { animationName } from "../words";
import { library, type OpenSprite, viewport, workspace } from "../workspace";
import { observable, type Observable } from "../workspace/observable";
import { inBackground } from "../workspace/traps";
import type { GameView } from "./views";
import { createWalk, Walk } from "./Walk";

/** That of most badguys, in pixels a second. */
const USUAL_SPEED = 80;

/** The sprite that stands beside it. */
type Other = Observable<{ path: string | undefined; animation: string | undefined }>;

export function createView(sprite: OpenSprite): GameView {
  const walk = createWalk(USUAL_SPEED);
  const other: Other = observable({
    path: undefined as string | undefined,
    animation: undefined as string | undefined,
  });
  const play = () => {
    const walking = walkingFrom(viewport.animationName ?? "", sprite.names);
    if (walking !== undefined) workspace.selectAnimation(walking);
    if (!viewport.state.playing) viewport.togglePlay();
  };
  return {
    arrange(player) {
      player.showFloor(walk.isOn ? walk.speed : 0, workspace.backdrop.background === "checker");
      const beside = library.at(other.path);
      if (beside?.handle) player.standBeside(beside.handle, indexIn(beside, other));
    },
    controls: () => (
      <>
        <Walk walk={walk} onStart={play} />
        <Beside sprite={sprite} other={other} />
      </>
    ),
  };
}

/** The action that walks, if this one only stands: `small-walk-left` for `small-stand-left`. */
function walkingFrom(action: string, names: readonly string[]): string | undefined {
  const wanted = /^(default|normal)$/.test(action)
    ? ["walk-left", "left"]
    : [action.replace(/stand|idle/, "walk"), action.replace(/^(stand|idle)(ing)?-/, "")];
  return wanted.find((name) => name !== action && names.includes(name));
}

function indexIn(sprite: OpenSprite, { animation }: Other): number {
  return sprite.indexOf(animation) ?? sprite.summary.opening;
}

function Beside({ sprite, other }: { sprite: OpenSprite; other: Other }) {
  const paths = [...library.entries.values()]
    .filter(({ kind, animations }) => kind !== "stage" && animations.length > 0)
    .map(({ path }) => path);
  const namesakes = groupBy(paths, fileName);
  const label = (path: string) =>
    namesakes.get(fileName(path))?.length === 1
      ? fileName(path)
      : `${fileName(path)} (${folderOf(path)})`;
  const choose = (path: string) => {
    other.set({ path: path || undefined, animation: undefined });
    if (path) inBackground(library.open(path));
  };
  const beside = library.at(other.path);
  return (
    <label class="beside">
      Beside
      <select
        aria-label="Beside"
        value={beside ? other.path : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">Nothing</option>
        {paths.map((path) => (
          <option key={path} value={path}>
            {path === sprite.path ? "Itself" : label(path)}
          </option>
        ))}
      </select>
      {beside && beside.names.length > 1 && (
        <select
          aria-label="Its action"
          value={beside.names[indexIn(beside, other)]}
          onChange={(event) => other.set({ animation: event.currentTarget.value })}
        >
          {beside.summary.animations.map(({ name }, index) => (
            <option key={index} value={beside.names[index]}>
              {animationName(name)}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}
