// Proving a fix takes more readings, so it is done only while the problems are on show.

import type { DiagnosticData, Finding } from "#wasm";
import { useEffect, useState } from "preact/hooks";
import { groupBy } from "../group";
import { library, type OpenSprite, workspace } from "../workspace";
import { isSameProblem, ownerOf, readProblems } from "../workspace/findings";
import { inBackground } from "../workspace/traps";
import { shouldYield, yieldToBrowser } from "../yield";
import type { Applicability } from "./Problem";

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

/** The true applicability of each finding's fix, once that is known. */
export type Proofs = Pick<WeakMap<Finding, Applicability>, "get">;

const proofs = new WeakMap<Finding, Applicability>();

/** Proves the fixes of a review's findings, a file at a time. */
export function useProofs(findings: Finding[]): Proofs {
  const [, setProved] = useState<Finding[]>();
  useEffect(() => {
    let isCurrent = true;
    const open = findings.filter((finding) => finding.fix && !proofs.has(finding));
    const prove = async () => {
      const found: [Finding, Applicability][] = [];
      for (const [owner, own] of groupBy(open, ownerOf)) {
        if (shouldYield()) await yieldToBrowser();
        if (!isCurrent) return;
        const problems = await readProblems(workspace, owner, true);
        for (const finding of own) {
          found.push([finding, problems.find((it) => isSameProblem(it, finding))?.applicability]);
        }
      }
      // All at once, so that no button offers a part of the count.
      for (const [finding, applicability] of found) proofs.set(finding, applicability);
      setProved(open);
    };
    if (open.length > 0) inBackground(prove());
    return () => void (isCurrent = false);
  }, [findings]);
  return proofs;
}
