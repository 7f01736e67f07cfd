import type { DiagnosticData } from "#wasm";
import { fileName } from "../../core/paths";
import { Icon } from "../parts/Icon";
import { capitalised, some } from "../words";
import { editor, type OpenSprite, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

/** What is wrong with the sprite, worst first. */
export function Problems({ sprite }: { sprite: OpenSprite }) {
  const { diagnostics } = sprite.summary;
  if (diagnostics.length === 0) {
    return (
      <p class="empty">
        <Icon name="tick" />
        No problems found.
      </p>
    );
  }
  const fixable = diagnostics.filter((problem) => problem.fix).length;
  return (
    <>
      {fixable > 0 && (
        <div class="fix-all">
          <p class="quiet">
            {fixable} of {diagnostics.length} can be mended for you.
          </p>
          <button type="button" class="primary" onClick={() => inBackground(editor.fixAll(sprite))}>
            Fix all
          </button>
        </div>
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
      {problem.help && <span class="cure">{capitalised(problem.help)}</span>}
      {repeats.length > 0 && (
        <small>
          {repeats.length.toLocaleString("en")} more like it
          {others.length > 0 && `, on ${others.length === 1 ? "line" : "lines"} ${some(others, 5)}`}
        </small>
      )}
    </button>
  );
}
