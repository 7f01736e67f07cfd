import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { library } from "../workspace";
import { inBackground } from "../workspace/traps";

/** An image file, or the open one at a path, fitted into a square of `side` CSS pixels. */
export function Thumbnail({ file, side }: { file: Blob | string; side: number }) {
  const url = useSignal<string>();
  useEffect(() => {
    let isShown = true;
    const read = async () => {
      const blob =
        typeof file === "string" ? await (await library.project.store.find(file))?.blob() : file;
      if (blob && isShown) url.value = URL.createObjectURL(blob);
    };
    inBackground(read());
    return () => {
      isShown = false;
      URL.revokeObjectURL(url.peek() ?? "");
    };
  }, [file]);
  if (!url.value) return null;
  return <img src={url.value} alt="" width={side} height={side} loading="lazy" decoding="async" />;
}
