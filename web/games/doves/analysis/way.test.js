import assert from "node:assert/strict";
import { test } from "node:test";
import { waysTo } from "./way.js";

test("two north and one east is said as the board is seen", () => {
  const said = (turns) => waysTo([-2, 1], turns).map(({ way, count }) => `${count} ${way}`);
  assert.deepEqual([0, 1, 2, 3].map(said), [
    ["2 up", "1 right"],
    ["1 down", "2 right"],
    ["2 down", "1 left"],
    ["1 up", "2 left"],
  ]);
});

test("a way of no length is left out", () => {
  assert.deepEqual(waysTo([0, -1], 0), [{ way: "left", count: 1 }]);
});
