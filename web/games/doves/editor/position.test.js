import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cellsOf,
  dovePlaced,
  dovesOn,
  fieldOf,
  indexOf,
  rebased,
  rowsOf,
  withReading,
} from "./position.js";

const seen = (cells) => withReading({ turn: "red" }, { cells });

test("four by four doves have a free line on every side", () => {
  const position = seen({ "1-1": "b", "2-2": "B", "3-3": "A", "4-4": "t" });
  assert.deepEqual(Object.keys(cellsOf(position)), ["2-2", "3-3", "4-4", "5-5"]);
  assert.equal(rowsOf(position), "b...;.B..;..A.;...t");
});

test("a draft on a smaller field keeps its doves", () => {
  assert.equal(rowsOf({ field: fieldOf(dovesOn([..."....Yb...B......"])) }), "Yb;.B");
});

test("an edit is carried over to a game whose field has shifted", () => {
  const before = seen({ "1-1": "b", "2-1": "B" });
  const edited = dovePlaced(before, "h", before.field.indexOf("b") - 1);
  const now = seen({ "1-1": "b", "2-1": "B", "2-2": "A", "2-3": "Y" });
  assert.notEqual(now.field.indexOf("B"), before.field.indexOf("B"));
  assert.equal(rowsOf(rebased(before, edited, now)), "hb..;.BAY");
});

test("a dove that is covered goes back to the hand", () => {
  const position = seen({ "1-1": "b", "2-1": "B" });
  const [cell] = Object.keys(cellsOf(position));
  assert.equal(rowsOf(dovePlaced(position, "A", indexOf(cell))), "A;B");
});

test("a cell that the photo did not show is unknown until a dove is put there", () => {
  const read = withReading({}, { cells: { "1-1": "b", "2-1": "B" }, unknown: ["2-2"] });
  assert.deepEqual(cellsOf(read), { "3-3": "b", "4-3": "B", "4-4": "?" });
  assert.equal(cellsOf(dovePlaced(read, "A", indexOf("4-4")))["4-4"], "A");
});
