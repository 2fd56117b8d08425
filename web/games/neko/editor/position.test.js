import assert from "node:assert/strict";
import { test } from "node:test";
import { allItems, correctionItems } from "./items.js";
import { cellsOf, rebased, withReading } from "./pieces.js";
import * as Position from "./position.js";
import { endsAlong } from "./stroke.js";

const { basePlaced, catToggled, countsChanged, emptied, roadLaid, roadsDrawn } = Position;

/** Four bases down the second column, and no sweets. */
const start = [1, 2, 3, 4].reduce(
  (position, number) => basePlaced(position, `${number}P`, `${number}-2`),
  { ...Position.startingPosition({ rows: 6, columns: 6 }, 4), cells: [] },
);

test("a removed player takes their base and cats along", () => {
  const caught = countsChanged(countsChanged(start, "1P", { cats: 3 }), "2P", { cats: 1 });
  const left = Position.unseated(caught, 0);
  assert.deepEqual(cellsOf(left), { "2-2": "base 1P", "3-2": "base 2P", "4-2": "base 3P" });
  assert.deepEqual(
    Object.entries(left.seats).map(([seat, { cats }]) => `${seat} ${cats}`),
    ["1P 1", "2P 0", "3P 0"],
  );
});

test("a base that is put on another changes places with it", () => {
  const cells = cellsOf(basePlaced(start, "1P", "3-2"));
  assert.deepEqual([cells["1-2"], cells["3-2"]], ["base 3P", "base 1P"]);
});

test("a stroke lays roads, passes through a base, and stops on a line for a dead end", () => {
  const ends = endsAlong([
    { x: 0.55, y: 0.45 },
    { x: 2.45, y: 0.58 },
    { x: 2.52, y: 0.97 },
  ]);
  const cells = cellsOf(roadsDrawn(start, ends));
  assert.deepEqual([cells["1-1"], cells["1-2"], cells["1-3"]], ["road E", "base 1P", "road SW"]);
  assert.equal(cells["2-3"], undefined);
});

test("a correction holds only what changed, and an uncounted game no counts", () => {
  const before = roadLaid(roadLaid(start, "1-3", "EW"), "5-5", "NS");
  const after = catToggled(emptied(before, "5-5"), "1-3", { kind: "white", red: true });
  assert.deepEqual(correctionItems(before, after), [
    "empty 5-5",
    "road 1-3 EW",
    "cat 1-3 white red",
  ]);
  assert.deepEqual(
    allItems(after).filter((item) => /^(hand|deck)/.test(item)),
    [],
  );
});

test("edits are carried over to a game that has moved on", () => {
  const edited = countsChanged(roadLaid(start, "1-3", "EW"), "2P", { cats: 1 });
  const now = { ...countsChanged(roadLaid(start, "2-3", "SW"), "2P", { cats: 1 }), turn: "2P" };
  assert.deepEqual(correctionItems(now, rebased(start, edited, now)), [
    "road 1-3 EW",
    "caught 2P 2 0 0",
  ]);
});

test("a photo keeps the road under a cat, and a hidden cell is unknown until it is edited", () => {
  const known = roadLaid(start, "1-3", "EW");
  const cells = { "1-3": "cat black red", "6-6": "cat white" };
  const read = withReading(known, { cells, unknown: ["2-2"] });
  assert.deepEqual(cellsOf(read), { "1-3": "cat black red on EW", "6-6": "cat white", "2-2": "?" });
  assert.equal(cellsOf(roadLaid(read, "2-2", "N"))["2-2"], "road N");
});
