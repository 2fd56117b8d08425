import { ApiError, get, post } from "../api/client.js";
import { createTable, joinRematch, recordHeaders, tokenOf } from "../api/tables.js";

/** @import { Game, TableState } from "../api/schema.js" */

/**
 * A new table with the same rules, box and timers, from the usual start, which the old table's
 * phones follow. If one of them was quicker, it is the table that they made.
 * @param {TableState} state
 * @param {string} key the same for a retry
 * @returns {Promise<string>} its id
 */
export async function rematchOf(state, key) {
  const { id, options } = state;
  const record = await recordFor(state);
  const clockStart = options.clockStart === "now" ? "first-move" : options.clockStart;
  const request = { key, options: { ...options, paused: false, clockStart } };
  try {
    return await createTable(record, { ...request, rematchOf: tokenOf(id) ? id : undefined });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // A phone whose link was revoked cannot take the others along.
    if (error.status === 401) return createTable(record, request);
    if (error.problem.reason !== "rematch-exists") throw error;
    const { rematch } = await get(`/api/tables/${id}`);
    await joinRematch(id, rematch);
    return rematch;
  }
}

/**
 * Everybody moves up a seat, and the first player goes last. A practice opponent keeps its seat.
 * @param {TableState} state
 */
async function recordFor({ game, players, rules, options }) {
  const [first, ...others] = players.map(({ name }) => JSON.stringify(name));
  const names = options.opponent === "none" ? [...others, first] : [first, ...others];
  const seated = recordHeaders(game, [], { players: names.join(", ") });
  /** @type {Game} */
  const usual = await post("/api/check", seated);
  const ofThePosition = rules.position === usual.rules.position ? [] : ["position", "turn"];
  const headers = Object.entries(rules)
    .filter(([name, value]) => value !== usual.rules[name] && !ofThePosition.includes(name))
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  return seated + headers.join("");
}
