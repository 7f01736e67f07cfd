import iconUrl from "/icon.svg?url";
import { New } from "./edit/New";
import { Save } from "./edit/Save";
import { Embed } from "./embed/Embed";
import { Export } from "./export/Export";
import { ShareButton } from "./gallery/ShareButton";
import { picked } from "./intake";
import { narrow } from "./media";
import { Icon, IconButton } from "./parts/Icon";
import { isCoreReady } from "./start/core";
import { layout, library, workspace } from "./workspace";

/** Opens the browser's picker. */
export function pick(what: "files" | "folder"): void {
  document.getElementById(`pick-${what}`)?.click();
}

function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const files = [...(input.files ?? [])];
  // Emptied, so that picking the same file again counts as a change.
  input.value = "";
  if (files.length > 0) void workspace.opener.open(picked(files));
}

/** Leads from a mod's file to its overview, where the library is not always in sight. */
function Back() {
  const path = library.selected?.path;
  const root = path === undefined ? undefined : library.project.files.rootOf(path);
  const mod = library.reviews.mods.find((it) => it.path === root);
  if (!mod) return null;
  const onClick = () => workspace.showOverview(mod.path);
  return <IconButton class="back" icon="left" label="Back to the overview" onClick={onClick} />;
}

export function Header() {
  const { overview } = library;
  return (
    <header class="header">
      {narrow.value && <Back />}
      <h1>
        <img src={iconUrl} alt="" width={16} height={16} />
        <span>Spritescope</span>
      </h1>
      <input id="pick-files" type="file" multiple hidden onChange={onPicked} />
      <input
        id="pick-folder"
        type="file"
        ref={(input) => input?.setAttribute("webkitdirectory", "")}
        hidden
        onChange={onPicked}
      />
      <button type="button" class="foldable" aria-label="Open files" onClick={() => pick("files")}>
        <Icon name="file" />
        <span>{narrow.value ? "Files" : "Open files"}</span>
      </button>
      <button
        type="button"
        class="foldable"
        aria-label="Open folder"
        onClick={() => pick("folder")}
      >
        <Icon name="folder" />
        <span>{narrow.value ? "Folder" : "Open folder"}</span>
      </button>
      {library.isShowing && (
        <button
          type="button"
          class="foldable"
          aria-pressed={layout.showsSamples}
          onClick={() => layout.set({ showsSamples: !layout.showsSamples })}
        >
          <Icon name="samples" />
          <span>Samples</span>
        </button>
      )}
      {isCoreReady.value && <New />}
      <span class="spacer" />
      <Save />
      {!library.showsDocument && <Export />}
      {!library.showsDocument && <Embed />}
      {overview !== undefined && library.reviews.entriesOf(overview).length > 0 && (
        <ShareButton root={overview} />
      )}
      <button
        type="button"
        class="help-button"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
        onClick={() => layout.set({ showsHelp: true })}
      >
        ?
      </button>
    </header>
  );
}
