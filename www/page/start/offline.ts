// Starts the service worker, which downloads the rest of the page for use without a network.

import { status } from "../workspace";

/** Milliseconds without a download, any input or any work, after which the page counts as idle. */
const QUIET = 5000;
const INPUTS = ["keydown", "pointerdown"];

/** Only secure sites have service workers, and a private window may refuse one. */
export function keepOffline(): void {
  if (!("serviceWorker" in navigator) || location.protocol === "file:") return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(register, QUIET);
  };
  const downloads = new PerformanceObserver(wait);
  const register = () => {
    if (status.isBusy) return wait();
    downloads.disconnect();
    for (const type of INPUTS) removeEventListener(type, wait, true);
    navigator.serviceWorker.register("offline.js").catch(() => undefined);
  };
  downloads.observe({ type: "resource" });
  for (const type of INPUTS) addEventListener(type, wait, true);
  wait();
}
