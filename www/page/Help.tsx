import { EDIT_SHORTCUTS } from "./edit/keys";
import { SHORTCUTS } from "./keys";
import { Dialog } from "./parts/Dialog";
import { layout } from "./workspace";

/** The list of keyboard shortcuts. */
export function Help() {
  if (!layout.showsHelp) return null;
  return (
    <Dialog title="Keyboard shortcuts" onClose={() => layout.set({ showsHelp: false })}>
      <dl class="pairs shortcuts">
        {[...SHORTCUTS, ...EDIT_SHORTCUTS].map(({ shown, does }) => (
          <div key={does}>
            <dt>
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
