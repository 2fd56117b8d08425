// A Tokyo Doves position while it is being edited. The doves fit in four by four, and the field has
// room for them to have drifted.

export const FIELD = 6;
export const EMPTY = ".";
const UNSEEN = "?";
export const DOVES = { red: [..."BAYMTH"], green: [..."baymth"] };

/**
 * @typedef {object} DovesPosition
 * @property {string[]} field row by row
 * @property {string} turn
 * @property {string[]} [doubts] cells that a photo did not show
 */
/** @typedef {{dove: string, row: number, column: number}} Placed */

/** @param {number} index */
export const cellName = (index) => `${Math.floor(index / FIELD) + 1}-${(index % FIELD) + 1}`;

/** @param {string} cell */
function placeOf(cell) {
  const [row, column] = cell.split("-").map(Number);
  return { row, column };
}

/** @param {string} cell */
export function indexOf(cell) {
  const { row, column } = placeOf(cell);
  return (row - 1) * FIELD + column - 1;
}

/** The doves in the middle of the field. @param {Placed[]} doves */
export function fieldOf(doves) {
  /** @param {"row" | "column"} axis */
  function firstLine(axis) {
    const lines = doves.map((dove) => dove[axis]);
    return Math.ceil((Math.min(...lines) + Math.max(...lines) + 1 - FIELD) / 2);
  }
  const [top, left] = [firstLine("row"), firstLine("column")];
  return Array.from({ length: FIELD * FIELD }, (_, index) => {
    const [row, column] = [top + Math.floor(index / FIELD), left + (index % FIELD)];
    return doves.find((each) => each.row === row && each.column === column)?.dove ?? EMPTY;
  });
}

/**
 * @param {{board: {doves: Placed[]}, turn: string | null}} game
 * @returns {DovesPosition}
 */
export const positionOf = ({ board, turn }) => ({
  field: fieldOf(board.doves),
  turn: turn ?? "red",
});

/** @param {string[]} field of any square size @returns {Placed[]} */
export function dovesOn(field) {
  const side = Math.sqrt(field.length);
  return field.flatMap((dove, index) =>
    dove === EMPTY ? [] : { dove, row: Math.floor(index / side), column: index % side },
  );
}

/** @param {DovesPosition} position */
export function cellsOf({ field, doubts = [] }) {
  const cells = field.map((dove, index) => [cellName(index), dove]);
  return Object.fromEntries([
    ...doubts.map((cell) => [cell, UNSEEN]),
    ...cells.filter(([, dove]) => dove !== EMPTY),
  ]);
}

/**
 * @param {DovesPosition} position
 * @param {{cells: Record<string, string>, unknown?: string[]}} reading
 * @returns {DovesPosition}
 */
export function withReading(position, { cells, unknown = [] }) {
  const letters = Object.values(DOVES).flat();
  const seen = Object.entries(cells).filter(([, dove]) => letters.includes(dove));
  const all = [...unknown.map((cell) => [cell, UNSEEN]), ...seen];
  const field = fieldOf(all.map(([cell, dove]) => ({ dove, ...placeOf(cell) })));
  return {
    ...position,
    field: field.map((dove) => (dove === UNSEEN ? EMPTY : dove)),
    doubts: field.flatMap((dove, index) => (dove === UNSEEN ? cellName(index) : [])),
  };
}

/**
 * A dove that stood there goes back to its hand.
 * @param {DovesPosition} position @param {string} dove @param {number | null} index null: the hand
 * @returns {DovesPosition}
 */
export const dovePlaced = (position, dove, index) => ({
  ...position,
  doubts: position.doubts?.filter((cell) => indexOf(cell) !== index),
  field: position.field.map((held, at) => (at === index ? dove : held === dove ? EMPTY : held)),
});

/** The smallest rectangle, in the notation. @param {DovesPosition} position */
export function rowsOf({ field }) {
  const doves = dovesOn(field);
  if (doves.length === 0) return EMPTY;
  const [rows, columns] = [doves.map(({ row }) => row), doves.map(({ column }) => column)];
  const lines = [];
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++) {
    const start = row * FIELD;
    lines.push(field.slice(start + Math.min(...columns), start + Math.max(...columns) + 1));
  }
  return lines.map((line) => line.join("")).join(";");
}

/**
 * The doves that were edited, on a position that later moves have changed. The two fields are lined
 * up by the shift that most doves share.
 * @param {DovesPosition} before
 * @param {DovesPosition} edited
 * @param {DovesPosition} now
 */
export function rebased(before, edited, now) {
  const shifts = dovesOn(now.field)
    .filter(({ dove }) => before.field.includes(dove))
    .map(({ dove }) => now.field.indexOf(dove) - before.field.indexOf(dove));
  const shared = (/** @type {number} */ shift) => shifts.filter((each) => each === shift).length;
  const [shift = 0] = [...shifts].sort((a, b) => shared(b) - shared(a));
  return Object.values(DOVES)
    .flat()
    .filter((dove) => before.field.indexOf(dove) !== edited.field.indexOf(dove))
    .reduce((position, dove) => {
      const index = edited.field.indexOf(dove);
      return dovePlaced(position, dove, index < 0 ? null : index + shift);
    }, now);
}
