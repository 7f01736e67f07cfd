// Watches a page from inside, by wrapping the browser's own functions.

/** Runs before the page's scripts, and fills `window.probe`. */
export function installProbe() {
  const probe = {
    bytes: 0,
    peakBytes: 0,
    bitmaps: 0,
    decodes: 0,
    longestTask: 0,
    blanks: 0,
    draws: 0,
    memories: [],
  };
  window.probe = probe;
  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return around.call(this, () => original.apply(this, args), ...args);
    };
  };

  wrap(window, "createImageBitmap", async (call, source) => {
    const bitmap = await call();
    probe.decodes += source instanceof Blob ? 1 : 0;
    probe.bitmaps += 1;
    probe.bytes += bitmap.width * bitmap.height * 4;
    probe.peakBytes = Math.max(probe.peakBytes, probe.bytes);
    return bitmap;
  });
  wrap(ImageBitmap.prototype, "close", function (call) {
    probe.bitmaps -= this.width > 0 ? 1 : 0;
    probe.bytes -= this.width * this.height * 4;
    call();
  });

  wrap(CanvasRenderingContext2D.prototype, "drawImage", function (call) {
    call();
    if (this.canvas.closest?.(".mod-tile")) probe.firstTile ??= performance.now();
    if (this.canvas.id !== "viewport") return;
    probe.firstFrame ??= performance.now();
    probe.draws += 1;
  });
  wrap(CanvasRenderingContext2D.prototype, "clearRect", function (call) {
    call();
    const before = probe.draws;
    if (this.canvas.id === "viewport" && before > 0)
      queueMicrotask(() => (probe.blanks += probe.draws === before ? 1 : 0));
  });

  for (const name of ["instantiate", "instantiateStreaming"]) {
    wrap(WebAssembly, name, async (call) => {
      const result = await call();
      const exported = Object.values((result.instance ?? result).exports);
      probe.memories.push(exported.find((it) => it instanceof WebAssembly.Memory));
      return result;
    });
  }

  // The page tidies no name until it has them all.
  const { normalize } = String.prototype;
  wrap(String.prototype, "normalize", (call) => {
    if (probe.given) [probe.named, String.prototype.normalize] = [performance.now(), normalize];
    return call();
  });

  // The browser reports only tasks of 50 ms or more.
  new PerformanceObserver((list) => {
    const own = list.getEntries().filter(({ startTime }) => startTime >= (probe.given ?? Infinity));
    probe.longestTask = Math.max(probe.longestTask, ...own.map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  addEventListener(
    "change",
    ({ target }) => target.type === "file" && (probe.given ??= performance.now()),
    true,
  );
}

/** The probe's figures so far. */
export function readProbe(page) {
  return page.evaluate(() => {
    const { memories, ...figures } = window.probe;
    return {
      ...figures,
      now: performance.now(),
      wasmBytes: memories.reduce((sum, it) => sum + it.buffer.byteLength, 0),
    };
  });
}
