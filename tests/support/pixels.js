// Runs in a browser: measures `ImageData`.

/** The middle of the art, by alpha, and its amount. */
export function centre({ width, data }) {
  let [x, y, mass] = [0, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    const alpha = data[at * 4 + 3];
    x += alpha * (at % width);
    y += alpha * Math.floor(at / width);
    mass += alpha;
  }
  return mass ? [x / mass, y / mass] : undefined;
}

/** The sum of the differences of the premultiplied channels, and how many can be seen. */
export function difference({ data: a }, { data: b }) {
  let [total, count] = [0, 0];
  for (let at = 0; at < a.length; at += 4) {
    if (a[at + 3] + b[at + 3] === 0) continue;
    total += Math.abs(a[at + 3] - b[at + 3]);
    for (let own = at; own < at + 3; own++) {
      total += Math.abs(a[own] * a[at + 3] - b[own] * b[at + 3]) / 255;
    }
    count += 4;
  }
  return [total, count];
}
