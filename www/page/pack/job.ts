// A job that a form starts, shows the progress of, and can cancel.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { capitalised } from "../words";

type Work = (signal: AbortSignal, onProgress: (share: number) => void) => Promise<unknown>;

/** Starting a job cancels the last, and so does closing the form. */
export function useJob() {
  const [running, share, fault] = [useSignal<AbortController>(), useSignal(0), useSignal("")];
  const cancel = () => running.peek()?.abort();
  useEffect(() => cancel, []);
  const start = (work: Work) => {
    cancel();
    const control = new AbortController();
    [running.value, share.value, fault.value] = [control, 0, ""];
    work(control.signal, (done) => (share.value = done))
      .catch((error: unknown) => {
        if (!control.signal.aborted) fault.value = `${capitalised(reasonOf(error))}.`;
      })
      .finally(() => running.peek() === control && (running.value = undefined));
  };
  return { isRunning: running.value !== undefined, share, fault, start, cancel };
}
