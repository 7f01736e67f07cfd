import type { DiagnosticData } from "#wasm";
import { fileName } from "../../core/paths";
import { Icon } from "../parts/Icon";
import { capitalised, some } from "../words";
import { editor, type OpenSprite, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";
import { useProvedProblems } from "./proved";

const CAUTIONS = {
  certain: "",
  confirm: "This can change how it plays, or where it loads.",
  suggested: "This is only a guess, so check the result.",
};

/** What is wrong with the sprite, worst first. */
export function Problems({ sprite }: { sprite: OpenSprite }) {
  const proved = useProvedProblems(sprite);
  const diagnostics = proved ?? sprite.summary.diagnostics;
  if (diagnostics.length === 0) {
    return (
      <p class="empty">
        <Icon name="tick" />
        No problems found.
      </p>
    );
  }
  const fixable = proved?.filter((problem) => problem.fix) ?? [];
  const certain = fixable.filter((problem) => problem.applicability === "certain").length;
  return (
    <>
      {certain > 0 ? (
        <div class="fix-all">
          <p class="quiet">
            {certain} of {diagnostics.length} can be fixed for you.
            {fixable.length > certain && " Confirm the remaining fixes one by one."}
          </p>
          <button type="button" class="primary" onClick={() => inBackground(editor.fixAll(sprite))}>
            Fix all
          </button>
        </div>
      ) : (
        fixable.length > 0 && <p class="fix-all quiet">Confirm each fix with its own button.</p>
      )}
      <ul class="problems" data-scrolls>
        {diagnostics.map((problem, index) => (
          <li key={index}>
            <Problem problem={problem} own={problem.path === sprite.path} />
            {problem.fix && (
              <button type="button" class="fix" onClick={() => editor.fix(sprite, index)}>
                {problem.fix}
              </button>
            )}
            {proved && problem.applicability && problem.applicability !== "certain" && (
              <small class="caution">{CAUTIONS[problem.applicability]}</small>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Problem({ problem, own }: { problem: DiagnosticData; own: boolean }) {
  const { severity, path, line, repeats = [] } = problem;
  const others = [...new Set(repeats)].filter((other) => other !== line).map(String);
  return (
    <button type="button" class="problem" onClick={() => workspace.goToSource({ path, line })}>
      <span class={`problem-head ${severity}`}>
        <Icon name={severity} />
        {capitalised(severity)}, {own ? "" : `${fileName(path)} `}line {line}
        <code>{problem.code}</code>
      </span>
      <span>{capitalised(problem.message)}.</span>
      {problem.help && <span class="help-text">{capitalised(problem.help)}</span>}
      {repeats.length > 0 && (
        <small>
          {repeats.length.toLocaleString("en")} more like it
          {others.length > 0 && `, on ${others.length === 1 ? "line" : "lines"} ${some(others, 5)}`}
        </small>
      )}
    </button>
  );
}
