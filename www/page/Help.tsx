import { EDIT_SHORTCUTS } from "./edit/keys";
import { SHORTCUTS } from "./keys";
import { Dialog } from "./parts/Dialog";
import { showsHelp } from "./state/layout";

/** The list of keyboard shortcuts. */
export function Help() {
  if (!showsHelp.value) return null;
  return (
    <Dialog title="Keyboard shortcuts" onClose={() => (showsHelp.value = false)}>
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
