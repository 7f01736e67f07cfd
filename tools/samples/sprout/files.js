// The SuperTux sample: a .sprite file and one PNG per frame.
import { checkFraming } from "../lib/image.js";
import { encodePng } from "../lib/png.js";
import { drawSprout } from "./draw.js";
import { POSES } from "./poses.js";

// Centred in the frame, since the engine does not reflect a mirrored action's hitbox.
const UPRIGHT = [28, 38, 40, 56];
const FLAT = [28, 68, 40, 26];

const ACTIONS = [
  { name: "default", poses: "idle", fps: 10, hitbox: UPRIGHT },
  { name: "left", mirror: "right", poses: "walk", fps: 12, hitbox: UPRIGHT },
  { name: "jump-left", mirror: "jump-right", poses: "jump", fps: 12, loops: 1, hitbox: UPRIGHT },
  {
    name: "squished-left",
    mirror: "squished-right",
    poses: "squished",
    fps: 15,
    loops: 1,
    hitbox: FLAT,
  },
];

function actionText(name, { fps, loops, hitbox }, source) {
  const keys = [`name "${name}"`, `fps ${fps}`];
  if (loops) keys.push(`loops ${loops}`);
  keys.push(`hitbox ${hitbox.join(" ")}`, source);
  return `  (action\n${keys.map((key) => `    (${key})`).join("\n")})`;
}

export function* sproutFiles() {
  const blocks = [];
  for (const action of ACTIONS) {
    const images = [];
    for (const [i, pose] of POSES[action.poses].entries()) {
      const name = `${action.poses}-${i}.png`;
      images.push(`"${name}"`);
      yield [name, encodePng(checkFraming(drawSprout(pose), name), 96)];
    }
    blocks.push(actionText(action.name, action, `images ${images.join(`\n${" ".repeat(12)}`)}`));
    if (action.mirror) {
      blocks.push(actionText(action.mirror, action, `mirror-action "${action.name}"`));
    }
  }
  yield ["sprout.sprite", `(supertux-sprite\n${blocks.join("\n\n")})\n`];
}
