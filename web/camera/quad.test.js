import assert from "node:assert/strict";
import { test } from "node:test";
import { isClockwise, pointIn, squaring } from "./quad.js";

const SLANTED = [
  [0.3, 0.1],
  [0.7, 0.1],
  [0.9, 0.9],
  [0.1, 0.9],
];
const rounded = (point) => point.map((share) => Math.round(share * 1000) / 1000 + 0);

test("a grid's corners are the quad's, and its middle is where the diagonals cross", () => {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  assert.deepEqual(
    corners.map(([x, y]) => rounded(pointIn(SLANTED, x, y))),
    SLANTED,
  );
  assert.deepEqual(rounded(pointIn(SLANTED, 0.5, 0.5)), [0.5, 0.367]);
});

test("crossed and mirrored corners are no board", () => {
  const [a, b, c, d] = SLANTED;
  assert.deepEqual(
    [
      [b, c, d, a],
      [b, a, c, d],
      [d, c, b, a],
    ].map(isClockwise),
    [true, false, false],
  );
});

test("a crop is turned so that the board's north is up", () => {
  const fromTheSide = [
    [0.6, 0.2],
    [0.6, 0.3],
    [0.5, 0.3],
    [0.5, 0.2],
  ];
  const [a, b, c, d, e, f] = squaring(fromTheSide);
  assert.deepEqual(
    fromTheSide.map(([x, y]) => rounded([a * x + c * y + e, b * x + d * y + f])),
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ],
  );
});
