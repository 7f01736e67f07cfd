import type { DiagnosticData } from "#wasm";
import { Icon } from "../parts/Icon";
import { Path } from "../parts/Path";
import { capitalised, some } from "../words";

const CAUTIONS = {
  certain: "",
  confirm: "This can change how it plays, or where it loads.",
  suggested: "This is only a guess, so check the result.",
};

export type Applicability = DiagnosticData["applicability"];

interface Props {
  problem: DiagnosticData;
  /** What to call its file, unless that goes without saying. */
  file: string | undefined;
  /** Its fix's, once that has been proved. */
  applicability: Applicability;
  onGoTo: () => void;
  /** Makes its fix, or the one of its choices with this index. */
  onFix: (choice?: number) => void;
}

/** One problem, which leads to its line, and the button of its fix. */
export function Problem({ problem, file, applicability, onGoTo, onFix }: Props) {
  const { severity, path, line, repeats = [] } = problem;
  const others = [...new Set(repeats)].filter((other) => other !== line).map(String);
  return (
    <>
      <button type="button" class="problem" onClick={onGoTo}>
        <span class={`problem-head ${severity}`} title={path}>
          <Icon name={severity} />
          {capitalised(severity)}, line {line}
          <code>{problem.code}</code>
        </span>
        {file && <span class="problem-file">{file}</span>}
        <span class="problem-text">
          <Path path={`${capitalised(problem.message)}.`} />
        </span>
        {problem.help && (
          <span class="help-text">
            <Path path={capitalised(problem.help)} />
          </span>
        )}
        {repeats.length > 0 && (
          <small>
            {repeats.length.toLocaleString("en")} more like it
            {others.length > 0 &&
              `, on ${others.length === 1 ? "line" : "lines"} ${some(others, 5)}`}
          </small>
        )}
      </button>
      {problem.fix && (
        <button type="button" class="fix" onClick={() => onFix()}>
          {problem.fix}
        </button>
      )}
      {problem.choices && (
        <div class="choices" role="group" aria-label="Choose a fix">
          {problem.choices.map((title, index) => (
            <button key={title} type="button" class="fix" onClick={() => onFix(index)}>
              {title}
            </button>
          ))}
        </div>
      )}
      {applicability && applicability !== "certain" && (
        <small class="caution">{CAUTIONS[applicability]}</small>
      )}
    </>
  );
}

interface FixAllProps {
  /** The proved applicability of each problem's fix. */
  fixes: Applicability[];
  /** How many problems are in sight, if all are. */
  total?: number;
  label: string;
  onFix: () => void;
}

/** Says how many problems have a certain fix, and offers to make those. */
export function FixAll({ fixes, total, label, onFix }: FixAllProps) {
  const fixable = fixes.filter(Boolean).length;
  const certain = fixes.filter((it) => it === "certain").length;
  if (fixable === 0) return null;
  if (certain === 0) return <p class="fix-all quiet">Confirm each fix with its own button.</p>;
  return (
    <div class="fix-all">
      <p class="quiet">
        {certain} {total !== undefined && `of ${total} `}can be fixed for you.
        {fixable > certain && " Confirm the remaining fixes one by one."}
      </p>
      <button type="button" class="primary" onClick={onFix}>
        {label}
      </button>
    </div>
  );
}

export function NoProblems() {
  return (
    <p class="empty">
      <Icon name="tick" />
      No problems found.
    </p>
  );
}
