import { fileKind, type RootInfo } from "#wasm";
import { useSignal } from "@preact/signals";
import { Dialog } from "../parts/Dialog";
import { Icon, IconButton } from "../parts/Icon";
import { counted } from "../words";
import { library, roots, workspace } from "../workspace";
import { inBackground } from "../workspace/traps";

export function rootName(root: string): string {
  return root === "" ? "Loose files" : root;
}

/** What it holds, unless its name says that already. */
function kindOf({ path, loose, isGame, layout, title }: RootInfo): string {
  if (isGame) return "Game files";
  return layout !== "loose" ? title : loose && path !== "" ? "Loose files" : "";
}

/** The open folders and zips. A few loose files need no such list. */
export function RootList({ onGoTo }: { onGoTo?: (root: string) => void }) {
  const managed = useSignal<string>();
  const { list } = roots;
  if (list.every(({ path, isGame }) => path === "" && !isGame)) return null;
  const shown = list.find(({ path }) => path === managed.value);
  const current = list.length > 1 && library.entries.get(library.selected?.path ?? "")?.root;
  return (
    <>
      <ul class="roots" aria-label="Open folders">
        {list.map((root) => (
          <li key={root.path}>
            <button
              type="button"
              class="root"
              aria-current={root.path === current}
              title={rootName(root.path)}
              onClick={() => {
                if (onGoTo && list.length > 1 && !root.isGame) onGoTo(root.path);
                else managed.value = root.path;
              }}
            >
              <Icon name={root.loose ? "file" : "folder"} />
              <span>{rootName(root.path)}</span>
              <small>{kindOf(root)}</small>
            </button>
            <IconButton
              icon="more"
              label={`Options for ${rootName(root.path)}`}
              onClick={() => (managed.value = root.path)}
            />
          </li>
        ))}
      </ul>
      {shown && <RootOptions root={shown} onClose={() => (managed.value = undefined)} />}
    </>
  );
}

function RootOptions({ root, onClose }: { root: RootInfo; onClose: () => void }) {
  const name = rootName(root.path);
  const act = (work: Promise<void>) => (onClose(), inBackground(work));
  return (
    <Dialog title={name} onClose={onClose}>
      <p class="quiet">
        {[root.layout !== "loose" && root.title, counted(root.files, "file")]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <label class="root-option">
        <input
          type="checkbox"
          checked={root.isGame}
          onChange={() => act(workspace.setGame(root.path, !root.isGame))}
        />
        <span>
          These are the game's own files
          <small>Your mods use them for the images that they lack. They are not listed.</small>
        </span>
      </label>
      <div class="answers">
        <button type="button" class="outlined" onClick={() => act(workspace.closeRoot(root.path))}>
          Close{" "}
          {root.loose ? "these files" : fileKind(root.path) === "zip" ? "this zip" : "this folder"}
        </button>
      </div>
    </Dialog>
  );
}
