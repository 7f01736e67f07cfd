import type { Finding } from "#wasm";
import { useSignal } from "@preact/signals";
import { fileName, folderOf } from "../../core/paths";
import { workspace } from "../workspace";
import { fixFinding, goToFinding } from "../workspace/findings";
import { inBackground } from "../workspace/traps";
import { Problem } from "./Problem";
import type { Proofs } from "./proved";

const AT_A_TIME = 50;
const MOST_MENTIONS = 5;

interface Props {
  findings: Finding[];
  proofs: Proofs;
  /** The file that needs no naming. */
  own?: string;
}

/** A file with its folder, since a mod has many of one name. */
export function shortPath(path: string): string {
  return [fileName(folderOf(path)), fileName(path)].filter(Boolean).join("/");
}

/** Problems from a mod's review. */
export function Findings({ findings, proofs, own }: Props) {
  const shown = useSignal(AT_A_TIME);
  const rest = findings.length - shown.value;
  return (
    <ul class="problems" data-scrolls>
      {findings.slice(0, shown.value).map((finding, index) => (
        <li key={index}>
          <Problem
            problem={finding}
            file={finding.path === own ? undefined : shortPath(finding.path)}
            applicability={proofs.get(finding)}
            onGoTo={() => inBackground(goToFinding(workspace, finding, finding))}
            onFix={(choice) => inBackground(fixFinding(workspace, finding, choice))}
          />
          {finding.unused && (
            <small class="caution">This is only a note, as nothing in the mod uses the file.</small>
          )}
          <Mentions finding={finding} />
        </li>
      ))}
      {rest > 0 && (
        <li>
          <button type="button" class="link more" onClick={() => (shown.value += 4 * AT_A_TIME)}>
            Show more ({rest.toLocaleString("en")} left)
          </button>
        </li>
      )}
    </ul>
  );
}

/** The other files that have the same problem. */
function Mentions({ finding }: { finding: Finding }) {
  const { alsoIn = [] } = finding;
  const rest = alsoIn.length - MOST_MENTIONS;
  if (alsoIn.length === 0) return null;
  return (
    <small class="caution mentions">
      Also in
      {alsoIn.slice(0, MOST_MENTIONS).map((place, index) => (
        <button
          key={index}
          type="button"
          class="link"
          title={place.path}
          onClick={() => inBackground(goToFinding(workspace, finding, place))}
        >
          {fileName(place.path)}
        </button>
      ))}
      {rest > 0 && `and ${rest.toLocaleString("en")} more`}
    </small>
  );
}
