// A Dot Neko & Sweets position while it is being edited. It may be unsound: the service judges it.

/** @import { NekoCell, NekoGame } from "../../../api/schema.js" */

/**
 * @typedef {{rows: number, columns: number}} Size
 * @typedef {{cats: number, redCats: number, yellowCans: number, hand: number | null}} Counts
 * @typedef {object} NekoPosition
 * @property {NekoCell[]} cells
 * @property {Record<string, Counts>} seats
 * @property {number | null} deck null while nobody has counted, as are the hands
 * @property {string[]} [doubts] cells that a photo did not show
 * @property {string | null} turn
 */

/** @param {NekoGame} game @returns {NekoPosition} */
export function positionOf({ board, players, deck, turn }) {
  const seats = Object.fromEntries(
    players.map(({ seat, cats, redCats, yellowCans, hand }) => [
      seat,
      { cats, redCats, yellowCans, hand },
    ]),
  );
  return { cells: board.cells, seats, deck, turn };
}

/** @param {NekoPosition} position @param {string} cell */
export const cellAt = (position, cell) => position.cells.find((each) => each.cell === cell);

/** @param {NekoPosition} position @param {string} cell @returns {NekoPosition} */
export const emptied = (position, cell) => ({
  ...position,
  cells: position.cells.filter((each) => each.cell !== cell),
  doubts: position.doubts?.filter((each) => each !== cell),
});

/** @param {NekoPosition} position @param {NekoCell} content @returns {NekoPosition} */
export const withContent = (position, content) => ({
  ...emptied(position, content.cell),
  cells: [...emptied(position, content.cell).cells, content],
});

/** @param {NekoPosition} position @param {string} cell */
export const sweetToggled = (position, cell) =>
  cellAt(position, cell)?.sweet
    ? emptied(position, cell)
    : withContent(position, { cell, sweet: true });

/**
 * A base that is put on another changes places with it.
 * @param {NekoPosition} position @param {string} seat @param {string} cell
 */
export function basePlaced(position, seat, cell) {
  const from = position.cells.find(({ base }) => base === seat)?.cell;
  const other = cellAt(position, cell)?.base;
  let left = position;
  if (from)
    left = other ? withContent(position, { cell: from, base: other }) : emptied(position, from);
  return withContent(left, { cell, base: seat });
}

/** @param {NekoPosition} position */
export const seatsWithoutBase = ({ seats, cells }) =>
  Object.keys(seats).filter((seat) => !cells.some(({ base }) => base === seat));

/** A cat stays on its road. @param {NekoPosition} position @param {string} cell @param {string} ends */
export function roadLaid(position, cell, ends) {
  const road = [..."NESW"].filter((end) => ends.includes(end)).join("");
  if (!road) return emptied(position, cell);
  return withContent(position, { cell, road, cat: cellAt(position, cell)?.cat });
}

/**
 * Adds the ends that a finger drew. Sweets and bases have every end already, so it passes through.
 * @param {NekoPosition} position
 * @param {import("./stroke.js").End[]} ends
 */
export function roadsDrawn(position, ends) {
  return ends.reduce((drawn, { cell, end }) => {
    const { sweet, base, road = "" } = cellAt(drawn, cell) ?? {};
    return sweet || base ? drawn : roadLaid(drawn, cell, road + end);
  }, position);
}

/**
 * @param {NekoPosition} position
 * @param {string} cell one that holds a road
 * @param {NonNullable<NekoCell["cat"]>} cat
 */
export function catToggled(position, cell, cat) {
  const content = cellAt(position, cell);
  const road = content?.road ?? "NESW";
  return withContent(position, { cell, road, cat: content?.cat ? undefined : cat });
}

/**
 * Red frames and yellow corners belong to caught cats, so they never outnumber them.
 * @param {NekoPosition} position @param {string} seat @param {Partial<Counts>} change
 * @returns {NekoPosition}
 */
export function countsChanged(position, seat, change) {
  const { cats, redCats, yellowCans, hand } = { ...position.seats[seat], ...change };
  const counts = {
    cats,
    redCats: Math.min(redCats, cats),
    yellowCans: Math.min(yellowCans, cats),
    hand,
  };
  return { ...position, seats: { ...position.seats, [seat]: counts } };
}

/** @param {NekoPosition} position @param {number} count @returns {NekoPosition} */
export function seated(position, count) {
  const newcomer = { cats: 0, redCats: 0, yellowCans: 0, hand: null };
  const names = Array.from({ length: count }, (_, index) => `${index + 1}P`);
  const seats = Object.fromEntries(names.map((seat) => [seat, position.seats[seat] ?? newcomer]));
  return {
    ...position,
    seats,
    cells: position.cells.filter(({ base }) => !base || base in seats),
    turn: position.turn && position.turn in seats ? position.turn : "1P",
  };
}

/**
 * The player takes their base and cats along, and those after them move up a seat.
 * @param {NekoPosition} position @param {number} index
 * @returns {NekoPosition}
 */
export function unseated(position, index) {
  const seats = Object.keys(position.seats);
  const staying = seats.filter((_, at) => at !== index);
  const moved = (/** @type {string} */ seat) => seats[staying.indexOf(seat)];
  return {
    ...position,
    seats: Object.fromEntries(staying.map((seat) => [moved(seat), position.seats[seat]])),
    cells: position.cells
      .filter(({ base }) => base !== seats[index])
      .map((cell) => (cell.base ? { ...cell, base: moved(cell.base) } : cell)),
    turn: moved(position.turn ?? "") ?? seats[0],
  };
}

/** @param {Size} size */
export const corners = ({ rows, columns }) => [
  "1-1",
  `1-${columns}`,
  `${rows}-1`,
  `${rows}-${columns}`,
];

/** @param {Size} size @param {number} players */
export function startingPosition(size, players) {
  const cells = corners(size).map((cell) => ({ cell, sweet: true }));
  return seated({ cells, seats: {}, deck: null, turn: "1P" }, players);
}

/**
 * For another box. Sweets on the corners stay on the corners.
 * @param {NekoPosition} position @param {Size} from @param {Size} to
 */
export function resized(position, from, to) {
  const moved = corners(to).filter((_, index) => cellAt(position, corners(from)[index])?.sweet);
  const cells = position.cells.filter(({ cell, sweet }) => {
    const [row, column] = cell.split("-").map(Number);
    return row <= to.rows && column <= to.columns && !(sweet && corners(from).includes(cell));
  });
  return moved.reduce((grown, cell) => withContent(grown, { cell, sweet: true }), {
    ...position,
    cells,
  });
}
