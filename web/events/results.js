/** @import { EventResult, EventState, EventTableState } from "../api/schema.js" */

/**
 * Places from 1, where a higher score is better and equal scores tie.
 * @param {number[]} scores
 */
export const placesFrom = (scores) =>
  scores.map((own) => 1 + scores.filter((other) => other > own).length);

/**
 * The players in first place; nobody when all are level, unless the others forfeited.
 * @param {number[]} players
 * @param {EventResult} result
 */
export function winnersOf(players, { places, forfeits }) {
  const present = players.filter((player) => !forfeits.includes(player));
  const place = (/** @type {number} */ player) => places[players.indexOf(player)];
  const first = present.filter((player) => place(player) === Math.min(...present.map(place)));
  return first.length === players.length ? [] : first;
}

/** "2½", "0.67". @param {number} value */
export function points(value) {
  const whole = Math.floor(value);
  return value - whole === 0.5 ? `${whole || ""}½` : `${Math.round(value * 100) / 100}`;
}

/**
 * The latest round's tables and any earlier ones that still need a referee.
 * @param {Pick<EventState, "round" | "unfinished">} state
 * @returns {EventTableState[]}
 */
export const openTables = ({ round, unfinished }) => [...unfinished, ...(round?.tables ?? [])];

/** The tables that are calling, the longest wait first. @param {EventState} state */
export const callsOf = (state) =>
  openTables(state)
    .filter(({ call }) => call)
    .sort((one, other) => (one.call?.id ?? 0) - (other.call?.id ?? 0));
