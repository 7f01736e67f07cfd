import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { capitalised } from "../words";
import { editor, workspace } from "../workspace";
import { FileName, Numbers } from "./fields";

/** Starts a Dragonfly sprite, the one kind that needs no images. */
export function New() {
  const open = useSignal(false);
  return (
    <>
      <button type="button" class="foldable" onClick={() => (open.value = true)}>
        <Icon name="add" />
        <span>New</span>
      </button>
      {open.value && <NewDialog onClose={() => (open.value = false)} />}
    </>
  );
}

function NewDialog({ onClose }: { onClose: () => void }) {
  const [name, fault] = [useSignal("new-spr.txt"), useSignal("")];
  const size = useSignal<[number, number]>([8, 3]);
  const submit = (event: Event) => {
    event.preventDefault();
    workspace.typing.commit();
    const file = name.value.trim();
    editor
      .create(file.includes(".") ? file : `${file}.txt`, { dragonfly: size.value })
      .then(onClose, (error: unknown) => (fault.value = `${capitalised(reasonOf(error))}.`));
  };
  return (
    <Dialog title="New Dragonfly sprite" onClose={onClose}>
      <form onSubmit={submit}>
        <FileName name={name} />
        <Numbers
          label="Cells"
          parts={["across", "down"]}
          values={size.value}
          min={1}
          whole
          onChange={(next) => (size.value = next)}
        />
        <p class="hint" role="status">
          {fault.value || "For a new SuperTux sprite, open its images and go to the Edit tab."}
        </p>
        <div class="answers">
          <button type="submit" class="primary">
            Start drawing
          </button>
        </div>
      </form>
    </Dialog>
  );
}
