// Wires a controller to a canvas and to a stage.

import type { Player, SpriteHandle } from "#wasm";
import { effect, untracked } from "@preact/signals";
import { Controller } from "../../core/controller";
import { narrow, reducedMotion } from "../media";
import type { PlayerEvents } from "../workspace/player";
import type { Member } from "./cast";
import type { OpenStage } from "./model";
import { type ByRole, ROLES } from "./roles";

/** CSS pixels around the game's screen or the whole stage, on a wide page and on a narrow one. */
const MARGINS = { wide: 32, narrow: 8 };

const margin = () => MARGINS[narrow.value ? "narrow" : "wide"];

/** Has a controller follow a stage. Gives it, and what frees it. */
export function mountStage(
  canvas: HTMLCanvasElement,
  stage: OpenStage,
  events: PlayerEvents,
): [Controller, () => void] {
  const controller: Controller = new Controller(canvas, (event) => {
    if (event.type === "imageFailed") events.imageFailed(event.path, event.reason);
    else events.change(controller, event.type === "ready" ? false : undefined);
  });
  const { player } = controller;
  controller.followScreen((isLost) => events.canvasLost(isLost));
  const stopFitting = effect(() =>
    player.configure({ keep: "recent", margin: margin(), loop: true }),
  );
  const stopReading = stage.follow();
  let shown: { handle: SpriteHandle; members: ByRole<Member>; view: string } | undefined;
  const stopShowing = effect(() => {
    const { handle, view, cast } = stage;
    const { members } = cast;
    // The camera is to start on its character, and not to slide there.
    if (!handle || (!shown && cast.isReading)) return;
    untracked(() => {
      const next = { handle, members, view: JSON.stringify(view) };
      if (next.view !== shown?.view) player.viewStage(view);
      for (const role of ROLES.filter((it) => members[it] !== shown?.members[it])) {
        if (members[role]) player.cast(role, members[role].handle);
        else player.dismiss(role);
      }
      if (handle !== shown?.handle) player.show(handle, !!shown);
      if (!shown && !reducedMotion.value) controller.play();
      else if (!shown) controller.pause();
      events.change(controller, !shown || undefined);
      shown = next;
    });
  });
  return [controller, () => (stopShowing(), stopReading(), stopFitting(), controller.free())];
}

/** Zooms and pans so that everything on the stage is in view. */
export function fitWholeStage(player: Player, stage: OpenStage, canvas: Element): void {
  const drawn = stage.items.filter((it) => it.isVisible && !stage.settings.hidden.has(it.key));
  const boxes = drawn.map(({ index }) => player.stageBounds({ item: index })).filter((it) => !!it);
  const { zoom, size } = player.state();
  boxes.push([...player.origin(), size[0] * zoom, size[1] * zoom]);
  const left = Math.min(...boxes.map(([x]) => x));
  const top = Math.min(...boxes.map(([, y]) => y));
  const width = Math.max(...boxes.map(([x, , across]) => x + across)) - left;
  const height = Math.max(...boxes.map(([, y, , down]) => y + down)) - top;
  const [x, y] = [canvas.clientWidth / 2, canvas.clientHeight / 2];
  const factor = 2 * Math.min((x - margin()) / width, (y - margin()) / height);
  player.pan(x - left - width / 2, y - top - height / 2);
  player.zoom(zoom * factor, x, y);
}
