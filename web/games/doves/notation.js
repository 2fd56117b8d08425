import { t } from "../../app/i18n.js";

/** @typedef {{row: number, column: number}} Place from the red boss; south and east are positive */

/** @param {Place} place */
export function cellName({ row, column }) {
  const northSouth = row ? (row < 0 ? "N" : "S") + Math.abs(row) : "";
  const eastWest = column ? (column < 0 ? "W" : "E") + Math.abs(column) : "";
  return northSouth + eastWest || "0";
}

/**
 * @param {string} name
 * @returns {Place}
 */
export function placeOf(name) {
  const distance = (/** @type {string} */ way) => Number(name.match(`${way}(\\d+)`)?.[1] ?? 0);
  return { row: distance("S") - distance("N"), column: distance("E") - distance("W") };
}

/**
 * The service's legal moves, each with its line. A return has no cell.
 * @param {import("../../api/schema.js").DovesGame} game
 */
export function legalMoves({ choices, legal, selfEnclosing }) {
  return choices
    .flatMap(({ type, dove, to }) =>
      (to?.map(([row, column]) => cellName({ row, column })) ?? [""]).map((cell) => ({
        type,
        dove,
        cell,
      })),
    )
    .map((parts, index) => {
      const move = legal[index];
      return { ...parts, move, selfEnclosing: selfEnclosing.includes(move) };
    });
}

/**
 * The line for a move that a player tries, legal or not.
 * @param {import("../../api/schema.js").DovesGame["board"]} board
 * @param {string} dove
 * @param {string | null} cell null for the hand
 */
export function writeMove(board, dove, cell) {
  if (!cell) return `-${dove}`;
  return `${board.doves.some((placed) => placed.dove === dove) ? "" : "+"}${dove}${cell}`;
}

/** @param {string} dove */
export function seatOfDove(dove) {
  return dove === dove.toUpperCase() ? "red" : "green";
}

/**
 * "Boss".
 * @param {string} dove
 */
export function doveName(dove) {
  return t(`doves.name.${dove.toUpperCase()}`);
}

/**
 * "red Boss".
 * @param {string} dove
 */
export function ownedDoveName(dove) {
  return t(`doves.owned.${seatOfDove(dove)}`, { dove: doveName(dove) });
}
