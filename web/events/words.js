import { listOf, t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { seatLabel } from "../ui/seats.js";
import { winnersOf } from "./results.js";

/** @import { EventResult, EventSeat, EventState } from "../api/schema.js" */

/** @param {{title: string, game: string}} event */
export const titleOf = (event) => event.title || gameOf(event).title();

/** "Round 2, table 3, Green". @param {EventSeat} seat */
export const whereToSit = ({ round, table, seat }) =>
  t("events.seat", { round, table, seat: seatLabel(seat) });

/** @param {Pick<EventState, "status" | "round" | "length">} state */
export const progressOf = ({ status, round, length }) =>
  t(`events.progress.${status}`, {
    round: round?.number ?? 0,
    length: Math.max(length, round?.number ?? 0),
  });

/**
 * @param {number[]} players
 * @param {EventResult} result
 * @param {(number: number) => string} nameOf
 */
export function sayResult(players, result, nameOf) {
  const winners = winnersOf(players, result).map(nameOf);
  const forfeits = result.forfeits.map(nameOf);
  return [
    winners.length > 0 && t("events.won", { names: listOf(winners) }),
    winners.length + forfeits.length === 0 && t("events.draw"),
    forfeits.length > 0 && t("events.forfeited", { names: listOf(forfeits) }),
  ]
    .filter(Boolean)
    .join(" · ");
}
