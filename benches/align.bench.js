// How near automatic alignment comes to the offsets that characters' authors chose, and how long
// it takes. It reads the corpus, and the mods in SPRITESCOPE_MODS, which is a list like PATH.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, extname, join } from "node:path";
import { PNG } from "pngjs";
import { load } from "../dist/node.js";
import { corpus, samples } from "../tests/support/files.js";
import { median, table } from "./figures.js";

/** A pose is a hit if it lands within this share of the idle's height of its author's place. */
const NEAR = 0.03;
const SING = /^sing(LEFT|DOWN|UP|RIGHT)(miss)?$/;
const CHARACTER = /(^|\/)characters\/.*\.(json|xml)$|Offsets\.txt$/;

const mods = process.env.SPRITESCOPE_MODS?.split(delimiter).filter(Boolean) ?? [];
const engines = corpus ? ["psych", "codename", "kade"] : [];
const sets = [
  ...engines.map((engine) => [`corpus, ${engine}`, join(corpus, "sparrow", engine)]),
  ...mods.map((folder) => [basename(folder), folder]),
];

/** The side of each character that a mod's charts put on only one. Many files do not say. */
function sidesOf(folder, paths) {
  const sides = new Map();
  for (const path of paths.filter((it) => /(data|songs)\/.*\.json$/.test(it))) {
    const text = readFileSync(join(folder, path), "utf8");
    for (const [, key, name] of text.matchAll(/"(player[12]?|opponent)":\s*"([^"]+)"/g)) {
      const side = key === "player2" || key === "opponent" ? "opponent" : "player";
      sides.set(name, (sides.get(name) ?? side) === side ? side : "auto");
    }
  }
  return sides;
}

/** Equal for copies of a character, as many mods hold of the game's own. */
function identity({ animations, start }) {
  const [x, y] = animations.find(({ name }) => name === start)?.frames[0]?.origin ?? [0, 0];
  const poses = animations.filter(({ name, frames }) => SING.test(name) && frames.length > 0);
  const each = poses.map(({ name, frames: [{ box, origin }] }) =>
    [name, ...[...box, origin[0] - x, origin[1] - y].map(Math.round)].join(),
  );
  return each.sort().join(" ");
}

const seen = new Set([""]);

/** Gives nothing if the character cannot be read, or `use` rejects. */
async function using(path, side, use) {
  const sprite = await load(path, { side }).catch(() => undefined);
  return (
    sprite &&
    use(sprite)
      .catch(() => undefined)
      .finally(() => sprite.free())
  );
}

/** Gives nothing for a copy, or a character that does not sing or whose art is not in the mod. */
async function measure(path, side) {
  const key = await using(path, side, async (sprite) => identity(await sprite.inspect()));
  if (key === undefined || seen.has(key)) return undefined;
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const alignment = await using(path, side, (sprite) => sprite.align());
  if (!alignment) return undefined;
  const [ms, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)];
  seen.add(key);
  const poses = alignment.poses
    .filter(({ name }) => SING.test(name))
    .map((pose) => ({ ...pose, error: Math.hypot(...pose.moved) / alignment.height }));
  return { path, side, poses, ms, cpu: (user + system) / 1000 };
}

async function charactersOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((it) => it.replaceAll("\\", "/"));
  const [sides, found] = [sidesOf(folder, paths), []];
  for (const path of paths.filter((it) => CHARACTER.test(it) && !it.includes("images/")).sort()) {
    const [file, end] = [join(folder, path), extname(path)];
    const hasTwin = ["-player", "-playable"].some((it) => existsSync(file.replace(end, it + end)));
    // Old Kade's songs have Boyfriend as the player, and anyone else as the opponent.
    const isOpponent = hasTwin || (end === ".txt" && !basename(path).startsWith("bf"));
    found.push(await measure(file, isOpponent ? "opponent" : sides.get(basename(path, end))));
  }
  return found.filter(Boolean);
}

const isHit = ({ error }) => error <= NEAR;
function hits(poses) {
  const count = poses.filter(isHit).length;
  const share = ((100 * count) / poses.length).toFixed(0);
  return poses.length > 0 ? `${count} of ${poses.length} (${share}%)` : "";
}

function row(name, characters) {
  const all = characters.flatMap(({ poses }) => poses);
  const sings = all.filter((pose) => !pose.name.endsWith("miss"));
  const misses = all.filter((pose) => !sings.includes(pose));
  const marked = [false, true].map((mark) => sings.filter(({ doubtful }) => doubtful === mark));
  const error =
    sings.length > 0 ? `${(100 * median(sings.map((it) => it.error))).toFixed(1)}%` : "";
  return [name, characters.length, hits(sings), ...marked.map(hits), hits(misses), error];
}

const measured = [];
for (const [name, folder] of sets.length > 0 ? sets : [["sample", null]]) {
  const sample = () => measure(join(samples, "sparrow/boombox.json"));
  measured.push([name, folder ? await charactersOf(folder) : [await sample()]]);
}
const all = measured.flatMap(([, characters]) => characters);
table(
  ["Set", "Characters", "Sing poses", "Unmarked", "Doubtful", "Miss poses", "Median error"],
  [...measured.map((set) => row(...set)), row("All", all)],
);

const describe = ({ name, error, doubtful }) =>
  `${name.slice(4)} ${(100 * error).toFixed(0)}%${doubtful ? "?" : ""}`;
table(
  ["Set", "Character", "Poses that land too far away (? is marked as doubtful)"],
  measured.flatMap(([set, characters]) =>
    characters.flatMap(({ path, poses }) => {
      const far = poses.filter((pose) => !isHit(pose));
      return far.length > 0 ? [[set, basename(path), far.map(describe).join(", ")]] : [];
    }),
  ),
);

const byTime = all.toSorted((a, b) => a.cpu - b.cpu);
const timed = [];
for (const [name, { path, side, ms, cpu }] of [
  ["Median", byTime[byTime.length >> 1]],
  ["Slowest", byTime.at(-1)],
]) {
  const sprite = await load(path, { side });
  const frames = (await sprite.inspect()).animations.flatMap((it) => it.frames);
  const sheets = new Set(frames.flatMap(({ quads }) => quads.map(({ image }) => image)));
  sprite.free();
  const start = performance.now();
  for (const sheet of sheets) PNG.sync.read(readFileSync(sheet));
  const ratio = (ms / (performance.now() - start)).toFixed(2);
  timed.push([`${name}: ${basename(path)}`, ms.toFixed(0), cpu.toFixed(0), ratio, "2000"]);
}
table(["Loading and aligning", "ms", "CPU ms", "× pngjs decoding its sheets", "Target ms"], timed);
console.log(
  `${all.filter(({ cpu }) => cpu < 2000).length} of ${all.length} took under 2 s of CPU.`,
);
