// Makes the large inputs, once, under target/.

import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { root } from "../../tools/build/run.js";
import { zip } from "../../tests/support/files.js";

const HERO_PARTS = ["hero", "hero_armour", "hero_helmet", "hero_sword", "hero_shield"];
const FACINGS = [1, 2, 3, 4, 6, 7, 8, 9];
const ACTION_FRAMES = 15;
const ACTIONS = ["Standing1", "Walking", "Attacking1", "Attacking2", "Falling"];

async function made(name, make) {
  const path = join(root, "target/bench-inputs", name);
  if (!existsSync(`${path}.done`)) {
    rmSync(path, { recursive: true, force: true });
    mkdirSync(name.endsWith(".zip") ? join(path, "..") : path, { recursive: true });
    await make(path);
    writeFileSync(`${path}.done`, "");
  }
  return path;
}

/** An RGBA PNG of discs, one to a cell. Written by hand, as pngjs takes a minute at 8192². */
function discs(side, cell, tint) {
  const stride = 1 + side * 4;
  const rows = Buffer.alloc(stride * side);
  for (let y = 0; y < cell; y++) {
    for (let x = 0; x < side; x++) {
      const inside = Math.hypot((x % cell) - cell / 2, y - cell / 2) < cell * 0.4;
      if (inside) rows.set([tint, y % 256, Math.floor(x / cell) * 16, 255], y * stride + 1 + x * 4);
    }
  }
  for (let y = cell; y < side; y += cell) rows.copy(rows, y * stride, 0, cell * stride);
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([number(side), number(side), Buffer.from([8, 6, 0, 0, 0])])),
    chunk("IDAT", deflateSync(rows, { level: 3 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A WeiNGINE body and four pieces of equipment, with `count` PNGs of 155×155 between them. */
export function heroFolder(count) {
  return made(`hero-${count}`, (folder) => {
    const frames = count / HERO_PARTS.length / FACINGS.length;
    const actions = Array.from({ length: frames / ACTION_FRAMES }, (_, index) => {
      const first = index * ACTION_FRAMES + 1;
      return `action="${ACTIONS[index] ?? `Gesture${index}`} ${first} ${first + ACTION_FRAMES - 1}"`;
    });
    HERO_PARTS.forEach((name, part) => {
      const fields = `image="${name}/${name}_DIRECTION_FRAME.png" fps="12" w="155" h="155" cx="77" cy="120"`;
      const kind = part === 0 ? 'equipanim="hero"' : "";
      writeFileSync(
        join(folder, `${name}.xml`),
        `<sprite><variant_3 name="${name}" ${kind} ${fields}\n${actions.join("\n")}/></sprite>\n`,
      );
      mkdirSync(join(folder, name));
      for (const facing of FACINGS) {
        const image = discs(155, 155 >> (part > 0 ? 1 : 0), facing * 25);
        for (let frame = 1; frame <= frames; frame++) {
          writeFileSync(
            join(folder, name, `${name}_${facing}_${String(frame).padStart(4, "0")}.png`),
            image,
          );
        }
      }
    });
  });
}

export async function heroZip(count) {
  const folder = await heroFolder(count);
  return made(`hero-${count}.zip`, async (path) => {
    const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) =>
      it.isFile(),
    );
    const paths = entries.map((entry) => join(entry.parentPath, entry.name));
    writeFileSync(
      path,
      await zip(Object.fromEntries(paths.map((it) => [relative(folder, it), readFileSync(it)]))),
    );
  });
}

function atlasXml(frames, perAnimation, side, cell) {
  const across = side / cell;
  const lines = Array.from({ length: frames }, (_, index) => {
    const name = `pose ${Math.floor(index / perAnimation)} x${String(index % perAnimation).padStart(4, "0")}`;
    const [x, y] = [(index % across) * cell, (Math.floor(index / across) % across) * cell];
    return `  <SubTexture name="${name}" x="${x}" y="${y}" width="${cell}" height="${cell}"/>`;
  });
  return `<TextureAtlas>\n${lines.join("\n")}\n</TextureAtlas>\n`;
}

/** `count` atlases of 200 frames. Of every five, one is 8192², two are 4096² and two 2048². */
export function modFolder(count) {
  return made(`mod-${count}`, (folder) => {
    const sides = [8192, 4096, 2048, 4096, 2048];
    for (let index = 0; index < count; index++) {
      const [base, side] = [join(folder, `atlas${index}x`), sides[index % sides.length]];
      writeFileSync(`${base}.xml`, atlasXml(200, 20, side, 512));
      if (index < sides.length) writeFileSync(`${base}.png`, discs(side, 512, index * 60));
      else linkSync(join(folder, `atlas${index % sides.length}x.png`), `${base}.png`);
    }
  });
}

/**
 * A Psych mod of `count` characters. For each there are also three more atlases, three plain
 * images, three charts and a script, which is about the stock game's mix.
 */
export function psychFolder(count) {
  return made(`psych-${count}`, (folder) => {
    const write = (path, content) => {
      mkdirSync(join(folder, path, ".."), { recursive: true });
      writeFileSync(join(folder, path), content);
    };
    const sheet = discs(2048, 256, 90);
    const poses = ["idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"];
    const animations = poses.map((anim, at) => ({
      anim,
      name: `pose ${at} x`,
      fps: 24,
      offsets: [at, 0],
    }));
    const sectionNotes = Array.from({ length: 16 }, (_, at) => [at * 125, at % 8, 0]);
    const notes = Array.from({ length: 60 }, () => ({ sectionNotes, mustHitSection: true }));
    write("pack.json", '{"name": "Large"}');
    for (let index = 0; index < count; index++) {
      const name = `n${index}x`;
      const character = { image: `characters/${name}`, scale: 1, position: [0, 0], animations };
      write(`characters/${name}.json`, JSON.stringify(character, null, 2));
      write(`images/characters/${name}.xml`, atlasXml(100, 20, 2048, 256));
      write(`images/characters/${name}.png`, sheet);
      write(`scripts/${name}.lua`, "function onCreate() end\n");
      for (const part of ["easy", "normal", "hard"]) {
        write(`images/${name}/prop-${part}.xml`, atlasXml(40, 20, 2048, 256));
        write(`images/${name}/prop-${part}.png`, sheet);
        write(`images/${name}/back-${part}.png`, sheet);
        write(`data/${name}/${name}-${part}.json`, JSON.stringify({ song: { notes } }, null, 1));
      }
    }
  });
}

/** One atlas of `count` frames, in animations of 100. */
export function longAtlas(count) {
  return made(`frames-${count}`, (folder) => {
    writeFileSync(join(folder, "long.xml"), atlasXml(count, 100, 2048, 16));
    writeFileSync(join(folder, "long.png"), discs(2048, 16, 200));
  });
}
