import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { status } from "../workspace";

interface Props<P> {
  load: () => Promise<FunctionComponent<P>>;
  props: P;
  /** Hears that the code could not be fetched, which the status line has said. */
  onFailure?: () => void;
}

/** A component whose code is fetched when it is first shown. */
export function Lazy<P extends object>({ load, props, onFailure }: Props<P>) {
  const [Loaded, setLoaded] = useState<FunctionComponent<P>>();
  useEffect(() => {
    load().then(
      (loaded) => setLoaded(() => loaded),
      (error: unknown) => {
        status.warn(`Part of the page could not be loaded: ${reasonOf(error)}`);
        onFailure?.();
      },
    );
  }, [load]);
  return Loaded ? <Loaded {...props} /> : null;
}
