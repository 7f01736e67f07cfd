// The Psych Engine character file that plays the Sparrow sample.
import { BOX } from "./draw.js";

const animation = (anim, name, more) => ({
  anim,
  name,
  fps: 24,
  loop: false,
  indices: [],
  offsets: [0, 0],
  ...more,
});

/** Each pose leans a little way into its note. Positive offsets move the art left and up. */
const LEANS = { left: [8, 0], down: [0, 0], up: [0, 6], right: [-8, 0] };

export function characterFile() {
  const poses = Object.entries(LEANS).map(([lane, offsets]) =>
    animation(`sing${lane.toUpperCase()}`, `sing ${lane}`, { offsets }),
  );
  const character = {
    image: "characters/boombox",
    scale: 1,
    // Psych's stages expect an opponent's feet this far from its slot.
    position: [214 - BOX.width / 2, 767 - BOX.height],
    camera_position: [0, 0],
    flip_x: false,
    no_antialiasing: false,
    sing_duration: 4,
    healthicon: "face",
    healthbar_colors: [8, 117, 108],
    animations: [animation("idle", "idle"), ...poses],
  };
  const onOneLine = (list) => `[${JSON.parse(list).join(", ")}]`;
  return `${JSON.stringify(character, null, 2).replace(/\[[-\d,\s]+\]/g, onOneLine)}\n`;
}
