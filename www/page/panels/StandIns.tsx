import { fileName } from "../../core/paths";
import { type OpenSprite, roots, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

/** The files that the user chose in place of ones that the sprite lacks. */
export function StandIns({ sprite }: { sprite: OpenSprite }) {
  if (roots.accepted.size === 0) return null;
  const own = new Set(sprite.handle?.paths());
  const used = [...roots.accepted].filter(([, found]) => own.has(found));
  if (used.length === 0) return null;
  return (
    <section>
      <h3>Files that you chose</h3>
      {used.map(([wanted, found]) => (
        <div key={wanted} class="section-head stand-in">
          <p>{found}</p>
          <button
            type="button"
            aria-label={`Stop using ${fileName(found)}`}
            onClick={() => inBackground(workspace.accept(wanted, undefined))}
          >
            Stop using
          </button>
        </div>
      ))}
    </section>
  );
}
