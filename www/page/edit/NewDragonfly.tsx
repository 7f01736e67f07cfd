import { useSignal } from "@preact/signals";
import { reasonOf } from "../../core/errors";
import { capitalised } from "../words";
import { editor, workspace } from "../workspace";
import { FileName, Numbers } from "./fields";
import type { NewProps } from "./kinds";

/** Starts a Dragonfly sprite, the one kind that needs no images. */
export function NewDragonfly({ onClose }: NewProps) {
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
        {fault.value}
      </p>
      <div class="answers">
        <button type="submit" class="primary">
          Start drawing
        </button>
      </div>
    </form>
  );
}
