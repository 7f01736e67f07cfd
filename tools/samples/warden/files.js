// The WeiNGINE sample: a body and two pieces of equipment, each a definition and its frames.
import { checkFraming } from "../lib/image.js";
import { encodePng } from "../lib/png.js";
import { buildWarden } from "./model.js";
import { ACTIONS } from "./poses.js";
import { ORIGIN, SIZE, renderLayer, view } from "./render.js";
import { resolve } from "./resolve.js";

/** Degrees turned from the camera, by keypad digit. Facings 7, 4 and 1 are mirrored. */
const FACINGS = { 8: 180, 9: 135, 6: 90, 3: 45, 2: 0 };

function definition(name, ...extraFields) {
  let last = 0;
  const actions = ACTIONS.map((action) => {
    const first = last + 1;
    last += action.poses.length;
    return `action="${action.name} ${first} ${last}" fps="${action.fps}"`;
  });
  const fields = [
    `image="${name}/${name}_DIRECTION_FRAME.png" mirror="741"`,
    ...extraFields,
    ...actions,
    `action="Dead ${last} ${last}" fps="1"`,
    `w="${SIZE}" h="${SIZE}" cx="${ORIGIN.x}" cy="${ORIGIN.y}"`,
  ];
  const text = [`name="${name}" base="${name}"`, ...fields].join("\n    ");
  return [`${name}.xml`, `<sprite>\n  <variant_3 ${text}/>\n</sprite>\n`];
}

function frame(name, facing, number, image, paletteSize) {
  const path = `${name}/${name}_${facing}_${String(number).padStart(4, "0")}.png`;
  return [path, encodePng(checkFraming(image, path), paletteSize)];
}

export function* wardenFiles() {
  yield definition("warden", 'recoloration="generic-3" equipanim="warden"');
  yield definition("warden_sword");
  yield definition("warden_shield");
  for (const [facing, yaw] of Object.entries(FACINGS)) {
    for (const [i, pose] of ACTIONS.flatMap(({ poses }) => poses).entries()) {
      const parts = buildWarden(view(yaw), facing === "9" ? { ...pose, ...pose.northeast } : pose);
      const body = renderLayer(parts.body);
      yield frame("warden", facing, i + 1, resolve(body), 64);
      for (const item of ["sword", "shield"]) {
        yield frame(`warden_${item}`, facing, i + 1, resolve(renderLayer(parts[item]), body), 32);
      }
    }
  }
}
