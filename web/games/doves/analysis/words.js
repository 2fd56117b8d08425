import { listOf, t } from "../../../app/i18n.js";
import { ownedDoveName, placeOf, readAction } from "../notation.js";
import { nameOf } from "../../../ui/seats.js";

/** @import { DovesGame } from "../../../api/types.js" */
/** @import { Value } from "./types.js" */

/**
 * The seat that has won or can force a win; null when there is none.
 * @param {{game: DovesGame, value: Value | null}} solved
 */
export function favoured({ game, value }) {
  if (!value) return game.winners[0] ?? null;
  if (value.outcome === "unknown") return null;
  return (value.outcome === "win") === (game.turn === "red") ? "red" : "green";
}

/**
 * "Aki can force a win in 5 plies."
 * @param {{game: DovesGame, value: Value | null}} solved
 */
export function verdict({ game, value }) {
  const seat = favoured({ game, value });
  const name = seat ? nameOf(game, seat) : "";
  if (value) return t(seat ? "analysis.forced" : "analysis.unknown", { name, count: value.plies });
  if (game.status === "setup") return t("analysis.notStarted");
  return t(seat ? "analysis.won" : "analysis.drawn", { name });
}

/**
 * An action in words that are enough to make it with the real cards.
 * @param {string} move
 */
export function instruction(move) {
  const action = readAction(move);
  if (!action) return move;
  const { row, column } = placeOf(action.cell);
  const way = [
    row && t(row < 0 ? "analysis.north" : "analysis.south", { count: Math.abs(row) }),
    column && t(column < 0 ? "analysis.west" : "analysis.east", { count: Math.abs(column) }),
  ].filter((part) => part !== 0);
  const type = action.dove === "B" ? "boss" : action.type;
  return t(`analysis.do.${type}`, { dove: ownedDoveName(action.dove), way: listOf(way) });
}
