// Long work gives the browser a turn now and then, so that the page stays usable.

/** Milliseconds of work between turns. */
const SLICE = 25;

let channel: MessageChannel | undefined;
let turn: Promise<void> | undefined;
let sliceStart = 0;

export function shouldYield(): boolean {
  return performance.now() - sliceStart > SLICE;
}

/** Resolves in a later task. Unlike a timer, a message is not slowed in a background tab. */
export function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = (channel ??= new MessageChannel());
  return (turn ??= new Promise((resolve) => {
    port1.onmessage = () => {
      [turn, sliceStart] = [undefined, performance.now()];
      resolve();
    };
    port2.postMessage(null);
  }));
}
