import assert from "node:assert/strict";
import { test } from "node:test";
import { placesFrom, points, winnersOf } from "./results.js";

test("equal scores share a place", () => {
  assert.deepEqual(placesFrom([20, 50, 20, 0]), [2, 1, 2, 4]);
});

test("a draw and a double forfeit have no winner", () => {
  assert.deepEqual(winnersOf([7, 3], { places: [2, 1], forfeits: [] }), [3]);
  assert.deepEqual(winnersOf([7, 3], { places: [1, 1], forfeits: [] }), []);
  assert.deepEqual(winnersOf([7, 3], { places: [1, 1], forfeits: [7] }), [3]);
  assert.deepEqual(winnersOf([7, 3], { places: [1, 1], forfeits: [7, 3] }), []);
});

test("halves are written as fractions", () => {
  assert.deepEqual([0, 0.5, 2.5, 2 / 3, 9.25].map(points), ["0", "½", "2½", "0.67", "9.25"]);
});
