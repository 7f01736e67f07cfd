// One tiny sprite of each format, whose pixels can be written out as letters.

import { png } from "./files.js";

export const ATLAS_XML = `<TextureAtlas imagePath="atlas.png">
  <SubTexture name="idle0000" x="1" y="1" width="3" height="2"/>
  <SubTexture name="idle0001" x="1" y="1" width="3" height="2" rotated="true"/>
  <SubTexture name="idle0002" x="1" y="1" width="3" height="2" flipX="true"/>
  <SubTexture name="idle miss0000" x="1" y="1" width="1" height="1" frameX="-2" frameY="-1" frameWidth="3" frameHeight="3"/>
  <SubTexture name="wink0000" x="0" y="0" width="0" height="0"/>
</TextureAtlas>`;

export const atlas = { "atlas.xml": ATLAS_XML, "atlas.png": png("WWWWW/WRGBW/WYCMW/WWWWW") };

export const CREATURE_SPRITE = `(supertux-sprite
  (action (name "left") (hitbox 1 0 2 2) (images "left-0.png" "left-1.png"))
  (action (name "right") (fps 10) (mirror-action "left"))
  (action (name "dead") (fps 10) (flip-action "left"))
  (action (name "pop") (loops 1) (fps 50) (images "left-0.png" "left-1.png")))
`;

/** That text once `left` has a hitbox well off the middle, which its mirror then gets reflected. */
export function creatureWith(x, y = 0, width = 2, height = 2) {
  const hitbox = (left) => `(hitbox ${left} ${y} ${width} ${height})`;
  const text = CREATURE_SPRITE.replace("(hitbox 1 0 2 2)", hitbox(x));
  return text.replace("(mirror-action", `${hitbox(3 - x - width)} (mirror-action`);
}

export const creature = {
  "creature/creature.sprite": CREATURE_SPRITE,
  "creature/left-0.png": png("RGB/YCM"),
  "creature/left-1.png": png("BBB/WWW"),
};

/** A space, a transparent cell and a glyph; then three glyphs. */
export const ship = {
  "ship-spr.txt":
    "<HEADER>\nframes 2\nwidth 3\nheight 1\ncolor green\nslowdown 5\ntransparency .\n</HEADER>\n" +
    "<BODY>\n .#\nend\n###\nend\n</BODY>\n<FOOTER>\nversion 1\n</FOOTER>\n",
};

function weingine(name, fields, art) {
  const xml = `<sprite><variant_3 name="${name}" image="${name}/DIRECTION_FRAME.png" ${fields}
    action="Standing1 1 1" action="Walking 2 2" fps="10" w="4" h="2" cx="2" cy="2"/></sprite>`;
  const frames = [8, 9, 6, 3, 2].flatMap((facing) =>
    [1, 2].map((frame) => [`hero/${name}/${facing}_000${frame}.png`, png(art(facing, frame))]),
  );
  return { [`hero/${name}.xml`]: xml, ...Object.fromEntries(frames) };
}

/** A body with a sword and a shield, which overlap in their second pixel. */
export const hero = {
  ...weingine("hero", 'equipanim="any" recoloration="generic-2"', (facing, frame) =>
    `RRRR/${facing === 6 ? "GBBB" : "BBBB"}`.replace("BBBB", frame === 2 ? "CCCC" : "BBBB"),
  ),
  ...weingine("hero_sword", "", () => "WW../...."),
  ...weingine("hero_shield", "", () => ".YY./...."),
};

const POSES = ["rest", "left", "oops"].map(
  (name, y) => `<SubTexture name="${name}0000" x="0" y="${y}" width="2" height="1"/>`,
);

/** A sheet with the frames `rest` (RG), `left` (BY) and `oops` (CM). */
export const poses = {
  xml: `<TextureAtlas>${POSES.join("")}</TextureAtlas>`,
  png: png("RG/BY/CM"),
};

/** A Psych character. `animations` gives the prefix of each. */
export function psychCharacter({ image = "characters/art", animations = { idle: "rest" } } = {}) {
  const entry = ([anim, name]) => ({
    anim,
    name,
    fps: 24,
    loop: false,
    offsets: [0, 0],
    indices: [],
  });
  return JSON.stringify({
    image,
    scale: 1,
    position: [0, 0],
    animations: Object.entries(animations).map(entry),
  });
}

/** A Psych mod whose characters, given by name, share the sheet of `poses`. */
export function psychMod(folder, characters, sheet = poses.png) {
  const files = Object.entries(characters).map(([name, how]) => [
    `${folder}/characters/${name}.json`,
    psychCharacter(how),
  ]);
  return {
    ...Object.fromEntries(files),
    [`${folder}/images/characters/art.xml`]: poses.xml,
    [`${folder}/images/characters/art.png`]: sheet,
  };
}

/**
 * A Psych mod with a week and a song. Its chart names a character that is not there, and "zed" has
 * the wrong letter case in its sheet's name.
 */
export function wholeMod(folder) {
  const sings = ["singLEFT", "singDOWN", "singUP", "singRIGHT"].map((name) => [name, "left"]);
  const animations = { idle: "rest", ...Object.fromEntries(sings) };
  const song = { song: "Tune", player1: "bf", player2: "amy", gfVersion: "nobody", notes: [] };
  const week = { songs: [["Tune", "dad", [0, 0, 0]]], weekCharacters: ["", "", ""] };
  return {
    ...psychMod(folder, { amy: { animations }, zed: { animations, image: "characters/ART" } }),
    [`${folder}/pack.json`]: "{}",
    [`${folder}/weeks/one.json`]: JSON.stringify(week, null, 2),
    [`${folder}/data/tune/tune.json`]: JSON.stringify({ song }, null, 2),
    [`${folder}/scripts/swap.lua`]: 'addCharacterToList("zed", "dad")',
    [`${folder}/images/spare.png`]: png("R"),
  };
}
