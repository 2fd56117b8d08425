// A Tokyo Doves position while it is being edited, on the largest field that the rules allow.

export const FIELD = 4;
export const EMPTY = ".";
export const DOVES = { red: [..."BAYMTH"], green: [..."baymth"] };

/** @typedef {{field: string[], turn: string}} DovesPosition the field row by row */

/** @param {string} rows in the notation @param {string | null} turn @returns {DovesPosition} */
export function positionOf(rows, turn) {
  const lines = rows.split(";");
  const top = Math.floor((FIELD - lines.length) / 2);
  const left = Math.floor((FIELD - lines[0].length) / 2);
  const field = Array.from(
    { length: FIELD * FIELD },
    (_, index) => lines[Math.floor(index / FIELD) - top]?.[(index % FIELD) - left] ?? EMPTY,
  );
  return { field, turn: turn ?? "red" };
}

/**
 * A dove that stood there goes back to its hand.
 * @param {DovesPosition} position @param {string} dove @param {number | null} index null: the hand
 */
export const dovePlaced = (position, dove, index) => ({
  ...position,
  field: position.field.map((held, at) => (at === index ? dove : held === dove ? EMPTY : held)),
});

/** The smallest rectangle, in the notation. @param {DovesPosition} position */
export function rowsOf({ field }) {
  const taken = [...field.keys()].filter((index) => field[index] !== EMPTY);
  if (taken.length === 0) return EMPTY;
  const rows = taken.map((index) => Math.floor(index / FIELD));
  const columns = taken.map((index) => index % FIELD);
  const lines = [];
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
    const start = row * FIELD;
    lines.push(field.slice(start + Math.min(...columns), start + Math.max(...columns) + 1));
  }
  return lines.map((line) => line.join("")).join(";");
}
