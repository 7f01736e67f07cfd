// The state of a screen's job, which ends when the screen goes.

import { batch, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { reasonOf } from "../../core/errors";
import { capitalised } from "../words";

type Work = (signal: AbortSignal, onProgress: (share: number) => void) => Promise<unknown>;

export function useJob() {
  const [running, share, error] = [useSignal<AbortController>(), useSignal(0), useSignal("")];
  const cancel = () => running.peek()?.abort();
  useEffect(() => cancel, []);

  /** Cancels the one before, if that is still running. */
  const start = async (work: Work) => {
    const own = new AbortController();
    cancel();
    batch(() => ([running.value, share.value, error.value] = [own, 0, ""]));
    try {
      await work(own.signal, (done) => (share.value = done));
    } catch (reason) {
      if (!own.signal.aborted) error.value = `${capitalised(reasonOf(reason)).replace(/\.$/, "")}.`;
    } finally {
      if (running.peek() === own) running.value = undefined;
    }
  };

  /** `share` goes from 0 to 1. `error` is a sentence, or empty. */
  return { isRunning: running.value !== undefined, share, error, start, cancel };
}
