// Reads the service's list of legal moves. No rule is known here.

import { turnEnds } from "./words.js";

/** @import { NekoGame } from "../../api/types.js" */

/**
 * @typedef {object} NekoMove
 * @property {string} text
 * @property {string} type
 * @property {string} target a cell, a seat, or the type of a discarded chip
 * @property {string} detail a road's ends, a kind, or a second seat
 * @property {boolean} marked with a red frame or yellow corners
 */

/** One of each shape, the commonest first. */
export const SHAPES = ["NS", "NE", "NES", "NESW", "N"];
const ROADS = SHAPES.flatMap(turnsOf);

/**
 * @param {string} text
 * @returns {NekoMove}
 */
export function readMove(text) {
  const [, type, target, detail = "", mark] = text.split(" ");
  return { text, type, target, detail, marked: Boolean(mark) };
}

/**
 * The different ways in which a road can lie.
 * @param {string} ends
 */
export function turnsOf(ends) {
  return [...new Set([0, 1, 2, 3].map((turns) => turnEnds(ends, turns)))];
}

/**
 * Everything that a player might try on a cell, legal or not, in the order of the picker.
 * @param {NekoGame} game
 * @param {string} name
 * @param {string[]} kinds
 */
export function candidates(game, name, kinds) {
  const cell = game.board.cells.find((held) => held.cell === name);
  /** @param {string} type @param {string[]} details */
  const moves = (type, details) =>
    details.map((detail) => readMove(`${game.turn} ${type} ${name} ${detail}`));
  /** @param {string[]} order @param {string} mark */
  const plainAndMarked = (order, mark) => order.flatMap((kind) => [kind, `${kind} ${mark}`]);

  if (!cell?.road) return moves("road", ROADS);
  const animals = cell.cat
    ? moves("can", plainAndMarked([...new Set([cell.cat.kind, ...kinds])], "yellow"))
    : moves("cat", plainAndMarked(kinds, "red"));
  const road = cell.road;
  return [...animals, ...moves("wizard", [...new Set([1, 2, 3].map((n) => turnEnds(road, n)))])];
}

/**
 * Whether a move plays the chip that a discard shows.
 * @param {NekoMove} move
 * @param {NekoMove} shown
 */
export function playsChip(move, shown) {
  if (move.type !== shown.target) return false;
  if (move.type === "road") return turnsOf(shown.detail).includes(move.detail);
  return move.type !== "can" || move.detail === shown.detail;
}

/**
 * The cells that a move is tapped on.
 * @param {NekoMove} move
 * @param {NekoGame} game
 */
export function cellsOf(move, game) {
  if (move.type === "trade" || move.type === "discard") return [];
  if (move.type !== "god") return [move.target];
  return game.players.flatMap(({ seat, base }) =>
    base && [move.target, move.detail].includes(seat) ? base : [],
  );
}

/**
 * The board with a chip on it that the service has yet to confirm.
 * @param {NekoGame["board"]} board
 * @param {NekoMove} move
 */
export function withChip(board, { type, target, detail, marked }) {
  const before = board.cells.find(({ cell }) => cell === target);
  let change;
  if (type === "road" || type === "wizard") change = { road: detail };
  else if (type === "cat") change = { cat: { kind: detail, red: marked } };
  else return board;
  const others = board.cells.filter((cell) => cell !== before);
  return { ...board, cells: [...others, { ...before, cell: target, ...change }] };
}
