// Counts what a page does, from outside the code under test.

/** Run in a page before its scripts, it keeps `window.seen` up to date. */
export function instrument() {
  const live = new Set();
  const seen = (window.seen = {
    events: [],
    /** Animation-frame callbacks run. */
    frames: 0,
    /** Image files decoded. */
    decodes: 0,
    violations: [],
    /** The widths of the bitmaps that are not closed. */
    bitmapWidths: () => [...live].map((it) => it.width).filter(Boolean),
    /** The bytes of the bitmaps that are not closed. A closed one has no size. */
    bitmapBytes: () => [...live].reduce((sum, it) => sum + 4 * it.width * it.height, 0),
  });
  for (const type of ["load", "error", "play", "pause", "ended", "animationchange"]) {
    const note = ({ target, error, message }) =>
      target.localName === "sprite-scope" && seen.events.push({ type, code: error?.code, message });
    document.addEventListener(type, note, true);
  }
  document.addEventListener("securitypolicyviolation", (it) => {
    seen.violations.push(it.violatedDirective);
  });
  const { requestAnimationFrame, createImageBitmap } = window;
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((now) => (seen.frames++, callback(now)));
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    live.add(bitmap);
    return bitmap;
  };
  window.createImageBitmap = async (source, ...rest) => {
    if (source instanceof Blob) seen.decodes++;
    const bitmap = await createImageBitmap(source, ...rest);
    live.add(bitmap);
    return bitmap;
  };
}

/**
 * Run in a page before its scripts, it gives `window.handles()`: the class of each of the core's
 * objects that has not been freed. One that is only garbage-collected still counts.
 */
export function countHandles() {
  const live = new Set();
  const { register, unregister } = FinalizationRegistry.prototype;
  FinalizationRegistry.prototype.register = function (target, ...rest) {
    if (typeof target.free === "function") live.add(target);
    return register.call(this, target, ...rest);
  };
  FinalizationRegistry.prototype.unregister = function (token) {
    live.delete(token);
    return unregister.call(this, token);
  };
  window.handles = () => [...live].map((it) => it.constructor.name).sort();
}
