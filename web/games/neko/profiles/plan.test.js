import assert from "node:assert/strict";
import { test } from "node:test";
import { countFor, layoutsOf } from "./plan.js";

const chips = (count) => Array.from({ length: count }, (_, at) => `cat kind${at}`);
const sizes = (count, rows) =>
  layoutsOf(chips(count), { bases: 8, rows, columns: rows })?.map(
    (cells) => Object.keys(cells).length,
  );

test("a box takes the empty board and one or two more photos, and never a fourth", () => {
  assert.deepEqual(sizes(11, 6), [0, 23]);
  assert.deepEqual(sizes(17, 6), [0, 15, 14]);
  assert.equal(sizes(11, 3), undefined);
});

test("teaching keeps the counts of the chips that are in the box", () => {
  assert.deepEqual(
    [countFor("3", true), countFor("0", true), countFor("3", false)],
    ["3", "", "0"],
  );
});
