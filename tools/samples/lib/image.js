// Operations on images: { width, height, data }, with data as straight-alpha RGBA bytes.

export function blank(width, height) {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Builds an image whose pixel (x, y) is the source's pixel at `from(x, y)`. */
function remap(source, width, height, from) {
  const image = blank(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [u, v] = from(x, y);
      const start = (v * source.width + u) * 4;
      image.data.set(source.data.subarray(start, start + 4), (y * width + x) * 4);
    }
  }
  return image;
}

export function crop(image, box) {
  return remap(image, box.width, box.height, (x, y) => [box.x + x, box.y + y]);
}

export function turnClockwise(image) {
  return remap(image, image.height, image.width, (x, y) => [y, image.height - 1 - x]);
}

export function paste(target, image, x, y) {
  const stride = image.width * 4;
  for (let row = 0; row < image.height; row++) {
    const pixels = image.data.subarray(row * stride, (row + 1) * stride);
    target.data.set(pixels, ((y + row) * target.width + x) * 4);
  }
}

/** The smallest box holding every visible pixel, or null if there is none. */
export function bounds({ width, height, data }) {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Returns the image, after warning if it is blank or its art runs into an edge. */
export function checkFraming(image, name) {
  const box = bounds(image);
  if (!box) {
    console.warn(`${name} is blank`);
  } else if (
    Math.min(box.x, box.y, image.width - box.x - box.width, image.height - box.y - box.height) === 0
  ) {
    console.warn(`${name} touches the edge of its frame`);
  }
  return image;
}
