// Affine transforms, as three rows of four numbers.

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

function multiply(a, b) {
  return a.map((_, i) => {
    const [row, column] = [i - (i % 4), i % 4];
    const sum = a[row] * b[column] + a[row + 1] * b[4 + column] + a[row + 2] * b[8 + column];
    return column === 3 ? sum + a[i] : sum;
  });
}

/** A child space: scaled, turned (degrees about z, then x, then y) and moved to `at`. */
export function place(parent, at, turn = [0, 0, 0], scale = [1, 1, 1]) {
  const [cx, cy, cz] = turn.map((degrees) => Math.cos((degrees * Math.PI) / 180));
  const [sx, sy, sz] = turn.map((degrees) => Math.sin((degrees * Math.PI) / 180));
  return [
    [cy, 0, sy, at[0], 0, 1, 0, at[1], -sy, 0, cy, at[2]],
    [1, 0, 0, 0, 0, cx, -sx, 0, 0, sx, cx, 0],
    [cz, -sz, 0, 0, sz, cz, 0, 0, 0, 0, 1, 0],
    [scale[0], 0, 0, 0, 0, scale[1], 0, 0, 0, 0, scale[2], 0],
  ].reduce(multiply, parent);
}

export function invert([a, b, c, x, d, e, f, y, g, h, i, z]) {
  const rows = [
    [e * i - f * h, c * h - b * i, b * f - c * e],
    [f * g - d * i, a * i - c * g, c * d - a * f],
    [d * h - e * g, b * g - a * h, a * e - b * d],
  ];
  const determinant = a * rows[0][0] + b * rows[1][0] + c * rows[2][0];
  return rows
    .flatMap(([u, v, w]) => [u, v, w, -(u * x + v * y + w * z)])
    .map((value) => value / determinant);
}

export const length = (x, y, z = 0) => Math.sqrt(x * x + y * y + z * z);
