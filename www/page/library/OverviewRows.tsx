import { Counts } from "../parts/Counts";
import { Icon } from "../parts/Icon";
import { library, workspace } from "../workspace";
import { countOf } from "../workspace/reviews";

/** A row for each open mod, which leads to its overview. */
export function OverviewRows() {
  const { mods } = library.reviews;
  if (mods.length === 0) return null;
  return (
    <div class="overview-rows">
      {mods.map(({ path }) => {
        const findings = library.reviews.of(path)?.findings ?? [];
        return (
          <button
            key={path}
            type="button"
            aria-current={path === library.overview}
            onClick={() => workspace.showOverview(path)}
          >
            <Icon name="grid" />
            <span>Overview{mods.length > 1 && <small> {path}</small>}</span>
            <Counts errors={countOf(findings, "error")} warnings={countOf(findings, "warning")} />
          </button>
        );
      })}
    </div>
  );
}
