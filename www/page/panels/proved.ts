// Proving a fix takes more readings, so it is done only while the problems are on show.

import type { DiagnosticData } from "#wasm";
import { useEffect, useState } from "preact/hooks";
import { library, type OpenSprite } from "../workspace";
import { inBackground } from "../workspace/traps";

/** The sprite's problems with the true applicability of their fixes, once that is known. */
export function useProvedProblems(sprite: OpenSprite): DiagnosticData[] | undefined {
  const { diagnostics } = sprite.summary;
  const [proved, setProved] = useState<[of: DiagnosticData[], result: DiagnosticData[]]>();
  useEffect(() => {
    let isCurrent = true;
    const prove = async () => {
      const options = { ...sprite.options, proveFixes: true };
      const handle = await library.project.open(sprite.path, { of: "outline" }, options);
      if (isCurrent) setProved([diagnostics, handle.summary().diagnostics]);
      handle.free();
    };
    if (diagnostics.some((problem) => problem.fix)) inBackground(prove());
    return () => void (isCurrent = false);
  }, [diagnostics]);
  return proved?.[0] === diagnostics ? proved[1] : undefined;
}
