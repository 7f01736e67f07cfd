import type { Options, Settings } from "#wasm";
import { useEffect, useMemo, useState } from "preact/hooks";
import { projectOf } from "../../core/bundle";
import { Scope } from "../../core/scope";
import { Preview } from "../parts/Preview";
import { filesIn, foldersOf, type Sample, SINGERS } from "../samples";
import { coreReady } from "../start/core";
import type { Part } from "../workspace";
import { readVersion } from "../workspace/read";
import { inBackground } from "../workspace/traps";

/** The images are given up with the welcome screen. */
const SHOWN = { smooth: true, keep: "images" } as const;
/** A stage is cropped to its card. */
const FILLS = { fit: "cover", margin: 0 } as const;

/** A sample, playing. It takes the place of the card's still once it has been drawn. */
export function SampleArt({ sample }: { sample: Sample }) {
  const [parts, setParts] = useState<Part[]>([]);
  useEffect(() => {
    const scope = new Scope();
    inBackground(coreReady.then(() => read(sample, scope)).then(setParts));
    return () => scope.close();
  }, [sample]);
  const settings = useMemo(
    (): Settings => ({ ...SHOWN, facing: sample.facing, ...(sample.singer && FILLS) }),
    [sample],
  );
  const sprite = parts[0]?.sprite;
  if (!sprite) return null;
  const animation = sprite.handle?.resolve(sample.animation ?? "") ?? sprite.summary.start;
  return <Preview parts={parts} animation={animation} settings={settings} />;
}

/** Reads a sample apart from the user's files. It is kept until `scope` closes. */
async function read(sample: Sample, scope: Scope): Promise<Part[]> {
  if (scope.closed) return [];
  const project = projectOf(foldersOf(sample).flatMap(filesIn), scope, "samples");
  const readPart = async (path: string, options?: Options) => {
    const sprite = await readVersion(project, path, options);
    scope.defer(() => sprite.handle.free());
    return { sprite, swaps: [] };
  };
  const paths = [sample.path, ...(sample.layers ?? [])];
  const parts = await Promise.all(paths.map((path) => readPart(path)));
  const { singer } = sample;
  if (!singer || scope.closed) return parts;
  const cast = SINGERS.map(async (role) => ({
    ...(await readPart(singer, parts[0]?.sprite.handle.castOptions(role, singer))),
    role,
  }));
  return [...parts, ...(await Promise.all(cast))];
}
