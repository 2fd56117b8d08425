import { DovesEditor, WhoIsNext } from "./board.js";
import { cellsOf, positionOf, rebased, rowsOf, withReading } from "./position.js";

/** @import { DovesPosition } from "./position.js" */

/** @param {DovesPosition} position */
const lineOf = (position) => `correct ${rowsOf(position)} ${position.turn}`;

/** @type {import("../../../editor/draft.js").Editing<DovesPosition>} */
export const editing = {
  positionOf,
  cellsOf,
  withReading,
  rebased,
  scorable: false,
  correction: (before, after) => (lineOf(before) === lineOf(after) ? null : lineOf(after)),
  Board: DovesEditor,
  Counts: WhoIsNext,
};
