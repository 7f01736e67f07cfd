import type { Finding } from "#wasm";
import { useRef } from "preact/hooks";
import { picked } from "../intake";
import { capitalised } from "../words";
import { workspace } from "../workspace";

/** Says that the mod uses files of the game, and asks for those. */
export function Unverified({ finding }: { finding: Finding }) {
  const [folder, zip] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) void workspace.opener.open(picked(files), { isGame: true });
  };
  return (
    <div class="unverified">
      <h3>Some files could not be checked</h3>
      <p>{capitalised(finding.message)}.</p>
      <p class="answers">
        <button type="button" class="outlined" onClick={() => folder.current?.click()}>
          Add the game's folder…
        </button>
        <button type="button" class="outlined" onClick={() => zip.current?.click()}>
          Add its zip…
        </button>
      </p>
      <input ref={folder} type="file" {...{ webkitdirectory: true }} hidden onChange={onChange} />
      <input ref={zip} type="file" accept=".zip" hidden onChange={onChange} />
    </div>
  );
}
