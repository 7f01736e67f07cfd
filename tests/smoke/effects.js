// Runs in a page that has the element.

/** For each animation, the mean difference of a channel between the element and an export. */
export async function compareEffects(src, animations) {
  const { load } = await import("/spritescope/dist/index.js");
  const { centre, difference } = await import("/support/pixels.js");
  const sprite = await load(src);
  const differences = [];
  for (const animation of animations) {
    const element = document.createElement("sprite-scope");
    element.style.cssText = "position: fixed; top: 0; width: 320px; height: 200px";
    await new Promise((onload, onerror) => {
      Object.assign(element, { src, animation, fit: "none", onload, onerror });
      document.body.append(element);
    });
    // It draws again once it has been laid out.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const canvas = element.shadowRoot.querySelector("canvas");
    const { width, height } = canvas;
    const shown = canvas.getContext("2d").getImageData(0, 0, width, height);
    const { files } = await sprite.export({ format: "png", animation, scale: devicePixelRatio });
    const bitmap = await createImageBitmap(files[0]);
    const place = ([x, y]) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(bitmap, x, y);
      return context.getImageData(0, 0, width, height);
    };
    const [from, to] = [centre(place([0, 0])), centre(shown) ?? [0, 0]];
    const corner = to.map((along, axis) => Math.round(along - from[axis]));
    const [total, count] = difference(shown, place(corner));
    differences.push(total / count);
    element.remove();
  }
  return differences;
}
