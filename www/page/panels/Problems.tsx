import type { Finding } from "#wasm";
import { fileName } from "../../core/paths";
import { Lazy } from "../parts/Lazy";
import { editor, library, type OpenSprite, workspace } from "../workspace";
import { fixFiles, isUnverified } from "../workspace/findings";
import { inBackground } from "../workspace/traps";
import { Findings } from "./Findings";
import { FixAll, NoProblems, Problem } from "./Problem";
import { useProofs, useProvedProblems } from "./proved";

const loadUnverified = async () => (await import("../overview/screens")).Unverified;

/** What is wrong with a sprite or a document, worst first. */
export function Problems({ sprite }: { sprite: OpenSprite }) {
  const findings = library.reviews.findingsOf(sprite.path);
  if ((findings ?? sprite.summary.diagnostics).length === 0) return <NoProblems />;
  return findings ? <InMod path={sprite.path} findings={findings} /> : <Alone sprite={sprite} />;
}

function InMod({ path, findings }: { path: string; findings: Finding[] }) {
  const proofs = useProofs(findings);
  const unverified = findings.find(isUnverified);
  return (
    <>
      <FixAll
        fixes={findings.map((finding) => proofs.get(finding))}
        total={findings.length}
        label="Fix all"
        onFix={() => inBackground(fixFiles(workspace, [path]))}
      />
      <div class="problems" data-scrolls>
        <Findings
          findings={findings.filter((it) => it !== unverified)}
          proofs={proofs}
          own={path}
        />
        {unverified && <Lazy load={loadUnverified} props={{ finding: unverified }} />}
      </div>
    </>
  );
}

function Alone({ sprite }: { sprite: OpenSprite }) {
  const proved = useProvedProblems(sprite);
  return (
    <>
      <FixAll
        fixes={proved?.map(({ applicability }) => applicability) ?? []}
        total={proved?.length}
        label="Fix all"
        onFix={() => inBackground(editor.fixAll(sprite))}
      />
      <ul class="problems" data-scrolls>
        {(proved ?? sprite.summary.diagnostics).map((problem, index) => (
          <li key={index}>
            <Problem
              problem={problem}
              file={problem.path === sprite.path ? undefined : fileName(problem.path)}
              applicability={proved && problem.applicability}
              onGoTo={() => workspace.goToSource(problem)}
              onFix={(choice) => editor.fix(sprite, index, choice)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
