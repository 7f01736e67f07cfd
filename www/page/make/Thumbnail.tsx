import { useAddress } from "../edit/ImageChooser";
import type { Picture } from "../edit/pictures";

/** An image file, or the open one at a path, fitted into a square of `side` CSS pixels. */
export function Thumbnail({ file, side }: { file: Picture; side: number }) {
  const address = useAddress(file);
  return <img src={address} alt="" width={side} height={side} loading="lazy" decoding="async" />;
}
