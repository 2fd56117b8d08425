// A quad is four points, clockwise from the one at cell 1-1, in shares of a picture's sides.

/** @typedef {number[][]} Quad */

/** @type {Quad} where dragging starts when nothing was found */
export const MIDDLE = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

/**
 * Where a point of a flat grid appears in perspective.
 * @param {Quad} quad
 * @param {number} across from 0 to 1
 * @param {number} down from 0 to 1
 */
export function pointIn([a, b, c, d], across, down) {
  const skew = [0, 1].map((axis) => a[axis] - b[axis] + c[axis] - d[axis]);
  const [right, bottom] = [minus(b, c), minus(d, c)];
  const g = cross(skew, bottom) / cross(right, bottom);
  const k = cross(right, skew) / cross(right, bottom);
  const weights = [1 - across - down, across * (1 + g), down * (1 + k)];
  const depth = 1 + g * across + k * down;
  return [0, 1].map(
    (axis) => (weights[0] * a[axis] + weights[1] * b[axis] + weights[2] * d[axis]) / depth,
  );
}

/** Whether a camera could see a rectangle so. @param {Quad} quad */
export function isClockwise(quad) {
  return quad.every(
    (point, at) => cross(minus(quad[(at + 1) % 4], point), minus(quad[(at + 3) % 4], point)) > 0,
  );
}

/**
 * The SVG matrix that takes a small quad to the square from 0, 0 to 1, 1.
 * @param {Quad} quad
 */
export function squaring([a, b, , d]) {
  const [x, y] = [minus(b, a), minus(d, a)];
  return [y[1], -x[1], -y[0], x[0], cross(y, a), cross(a, x)].map((part) => part / cross(x, y));
}

/** @param {number[]} p @param {number[]} q */
function minus(p, q) {
  return [p[0] - q[0], p[1] - q[1]];
}

/** @param {number[]} p @param {number[]} q */
function cross(p, q) {
  return p[0] * q[1] - p[1] * q[0];
}
