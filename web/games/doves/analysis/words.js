import { listOf, t } from "../../../app/i18n.js";
import { ownedDoveName } from "../notation.js";
import { waysTo } from "./way.js";
import { nameOf } from "../../../ui/seats.js";

/** @import { DovesGame } from "../../../api/schema.js" */
/** @import { MoveParts, Value } from "../../../api/schema.js" */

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
  if (value && seat) return t("analysis.forced", { name, count: value.plies });
  // The search goes one ply further for losses, and is named by its wins.
  if (value) return t("analysis.unknown", { count: Math.max(1, (value.plies - 1) | 1) });
  if (game.status === "setup") return t("analysis.notStarted");
  return t(seat ? "analysis.won" : "analysis.drawn", { name });
}

/**
 * An action in words that are enough to make it with the real cards.
 * @param {MoveParts} move
 * @param {number} turns of the board that the reader sees
 */
export function instruction({ type, dove = "", to = [0, 0] }, turns) {
  const ways = waysTo(to, turns).map(({ way, count }) => t(`analysis.way.${way}`, { count }));
  const values = { dove: ownedDoveName(dove), way: listOf(ways) };
  return t(`analysis.do.${dove === "B" ? "boss" : type}`, values);
}
