import { fileKind } from "#wasm";
import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { receiveDrops } from "../DropTarget";
import { picked } from "../intake";
import { counted } from "../words";
import { roots, workspace } from "../workspace";

interface Props {
  images: Signal<string[]>;
  /** The name of the sprite that is used in place of images. */
  sprite?: string;
  /** Is offered the selected sprite if no loose images were opened, and says whether it took it. */
  onSprite?: () => boolean;
}

/** Says how many images a new sprite is made from, and lets the user open others in their place. */
export function FrameSource({ images, sprite, onSprite }: Props) {
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const said = useSignal("");
  const open = async (chosen: ReturnType<typeof picked>) => {
    const { store } = roots.project;
    const before = new Set(store.paths().map((path) => store.key(path)));
    said.value = "Opening…";
    await workspace.opener.open(chosen);
    const added = store.paths().filter((path) => !before.has(store.key(path)));
    const loose = roots.catalogue.looseAmong(added);
    if (loose.length > 0) images.value = loose;
    said.value =
      loose.length > 0 || (added.length > 0 && onSprite?.())
        ? ""
        : added.some((path) => fileKind(path) === "image")
          ? "Those images belong to a sprite already."
          : "There were no images among those files.";
  };
  useLayoutEffect(() => receiveDrops(open));
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    if (chosen.length > 0) void open(picked(chosen));
  };
  const count = images.value.length;
  return (
    <div class="frame-source">
      <p role="status">
        {said.value ||
          (count > 0 || sprite
            ? `From ${sprite ?? counted(count, "image")}.`
            : "Choose or drop your frames, or a zip of them.")}
      </p>
      <input ref={files} type="file" multiple hidden onChange={onChange} />
      <input ref={folder} type="file" hidden onChange={onChange} />
      <button type="button" class="outlined" onClick={() => files.current?.click()}>
        Choose images
      </button>
      <button
        type="button"
        class="outlined"
        onClick={() => {
          folder.current?.setAttribute("webkitdirectory", "");
          folder.current?.click();
        }}
      >
        Choose a folder
      </button>
    </div>
  );
}
