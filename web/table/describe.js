import { listOf, t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { nameOf } from "../ui/seats.js";

/** @import { Game, MoveParts } from "../api/schema.js" */
/** @typedef {{game: string, players: {seat: string, name: string}[]}} Players */

/**
 * A move as a sentence.
 * @param {MoveParts | null} move null for a stored one that cannot be read
 * @param {Players} game
 * @returns {string}
 */
export function describeMove(move, game) {
  if (!move) return "";
  const { type, seat = "", faces = [], allowed } = move;
  if (allowed) {
    return t("app.move.allow", { move: describeMove({ ...move, allowed: false }, game) });
  }
  switch (type) {
    case "roll":
      return t("app.move.roll", { first: faces[0], second: faces[1] });
    case "leave":
    case "resign":
    case "timeout":
    case "draw":
    case "end":
      return t(`app.move.${type}`, { name: nameOf(game, seat) });
    default:
      return gameOf(game).describe(move, game);
  }
}

/**
 * Moves that were played or undone at once.
 * @param {MoveParts} move one of them
 * @param {number} count
 * @param {Players} game
 */
export function describeMoves(move, count, game) {
  const sentence = describeMove(move, game);
  return count > 1 ? t("table.severalMoves", { count, move: sentence }) : sentence;
}

/**
 * Whose turn it is, what the dice are for, or who won.
 * @param {Game} game
 * @param {(seat: string) => string} [called]
 */
export function headline(game, called = (seat) => nameOf(game, seat)) {
  if (game.status === "finished") {
    const names = listOf(game.winners.map(called));
    return names ? t("table.wins", { names, count: game.winners.length }) : t("table.noWinner");
  }
  if (game.turn) return t("table.turn", { name: called(game.turn) });
  const { seat, say } = gameOf(game).setUp(game);
  return say(seat ? called(seat) : "");
}
