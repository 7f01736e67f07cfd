import { useLayoutEffect, useState } from "preact/hooks";
import { transferred } from "./intake";
import { workspace } from "./workspace";

type Receiver = (files: ReturnType<typeof transferred>) => Promise<void>;

let receiver: Receiver | undefined;

/** Gives dropped and pasted files to a dialog that asks for some, until the result is called. */
export function receiveDrops(own: Receiver): () => void {
  receiver = own;
  return () => void (receiver === own && (receiver = undefined));
}

function receive(data: DataTransfer): void {
  const files = transferred(data);
  void (receiver ? receiver(files) : workspace.opener.open(files));
}

/** Takes files dropped or pasted anywhere in the window. */
export function DropTarget() {
  // Entering a child comes before leaving its parent, so a count tells when the window is left.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const control = new AbortController();
    const onFiles = (
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act: (data: DataTransfer) => void,
    ) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: control.signal });
    };
    onFiles("dragenter", () => setDepth((depth) => depth + 1));
    onFiles("dragleave", () => setDepth((depth) => Math.max(0, depth - 1)));
    onFiles("dragover", (data) => (data.dropEffect = "copy"));
    onFiles("drop", (data) => {
      setDepth(0);
      receive(data);
    });
    const onPaste = (event: ClipboardEvent) => {
      if (!event.clipboardData?.files.length) return;
      // A word processor copies a picture of its text as well.
      const isInField = document.activeElement?.matches(":read-write");
      if (isInField && event.clipboardData.getData("text/plain")) return;
      event.preventDefault();
      receive(event.clipboardData);
    };
    document.addEventListener("paste", onPaste, { signal: control.signal });
    return () => control.abort();
  }, []);
  return depth > 0 ? <div class="drop-target">Drop to open</div> : null;
}
