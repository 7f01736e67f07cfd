import type { Finding, RootInfo } from "#wasm";
import { useSignal } from "@preact/signals";
import { groupBy } from "../group";
import { Findings } from "../panels/Findings";
import { FixAll, NoProblems } from "../panels/Problem";
import { useProofs } from "../panels/proved";
import { counted } from "../words";
import { library, workspace } from "../workspace";
import { fixFiles, isUnverified } from "../workspace/findings";
import { inBackground } from "../workspace/traps";
import { Fold } from "./Fold";
import { remembered, useScrollPlace } from "./remembered";
import { Unverified } from "./Unverified";

/** All that is wrong with a mod: errors, then warnings, then the notes folded by their code. */
export function ModProblems({ root }: { root: RootInfo }) {
  const findings = library.reviews.of(root.path)?.findings;
  if (!findings) return <p class="panel empty">Checking the mod…</p>;
  return <Reviewed root={root} findings={findings} />;
}

function Reviewed({ root, findings }: { root: RootInfo; findings: Finding[] }) {
  const proofs = useProofs(findings);
  const place = useScrollPlace(root, "problems");
  const isFixing = useSignal(false);
  const unverified = findings.find(isUnverified);
  const grave = findings.filter(({ severity }) => severity !== "note");
  const notes = findings.filter((it) => it.severity === "note" && it !== unverified);
  const certain = findings.filter((finding) => proofs.get(finding) === "certain");
  const fixAll = () => {
    if (isFixing.value) return;
    isFixing.value = true;
    // The button is about to go.
    place.ref.current?.focus();
    const owners = certain.flatMap(({ owners }) => owners);
    inBackground(fixFiles(workspace, owners).finally(() => (isFixing.value = false)));
  };
  return (
    <div class="panel" aria-busy={isFixing.value}>
      {certain.length > 0 && (
        <FixAll
          fixes={findings.map((finding) => proofs.get(finding))}
          label={isFixing.value ? "Fixing…" : `Fix ${counted(certain.length, "problem")}`}
          onFix={fixAll}
        />
      )}
      <div class="mod-problems" tabIndex={-1} {...place}>
        {grave.length > 0 && <Findings findings={grave} proofs={proofs} />}
        {findings.length === 0 && <NoProblems />}
        {findings.length > 0 && grave.length === 0 && <p class="empty">No errors or warnings.</p>}
        {unverified && <Unverified finding={unverified} />}
        {notes.length > 0 && (
          <Fold
            title="Notes"
            detail={notes.length.toLocaleString("en")}
            isOpen={remembered(root, "notes", false)}
          >
            {[...groupBy(notes, ({ code }) => code)].map(([code, own]) => (
              <Fold
                key={code}
                title={<code>{code}</code>}
                detail={own.length.toLocaleString("en")}
                isOpen={remembered(root, `notes ${code}`, false)}
              >
                <Findings findings={own} proofs={proofs} />
              </Fold>
            ))}
          </Fold>
        )}
      </div>
    </div>
  );
}
