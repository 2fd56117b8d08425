import { recall, remember } from "../app/memory.js";
import { ownName } from "../app/preferences.js";
import { get, post } from "./client.js";

/** @param {string} id */
export function tokenOf(id) {
  return recall(`token.${id}`, /** @type {string | null} */ (null));
}

/**
 * @param {string} id
 * @param {string | null} token
 */
export function keepToken(id, token) {
  remember(`token.${id}`, token);
}

/**
 * Starts a table, with this phone as its referee.
 * @param {string | Blob} record
 * @param {object} [request]
 * @param {string} [request.key] from `newKey`: a retry with the same key makes no second table
 * @param {import("./schema.js").Options} [request.options]
 * @param {boolean} [request.ifNew] refuse a game that the history holds already
 * @param {string} [request.rematchOf] the table whose phones are to follow
 * @returns {Promise<string>} its id
 */
export async function createTable(record, { key, options, ifNew, rematchOf } = {}) {
  const fields = { by: ownName(), options: options && JSON.stringify(options), ifNew, rematchOf };
  const query = new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
  const token = rematchOf && tokenOf(rematchOf);
  const { id, refereeToken } = await post(`/api/tables?${query}`, record, { key, token });
  keepToken(id, refereeToken);
  return id;
}

/**
 * Takes this phone's place at the rematch of a table. A spectator stays one.
 * @param {string} id the old table
 * @param {string} rematch the new one
 */
export async function joinRematch(id, rematch) {
  const token = tokenOf(id);
  if (!token || tokenOf(rematch)) return;
  keepToken(rematch, (await get(`/api/tables/${id}/rematch`, { token })).token);
}

/**
 * The headers of a record. Names are written as JSON strings, so any text stays a name.
 * @param {string} game
 * @param {string[]} players
 * @param {Record<string, string | number>} rules empty values are left out
 */
export function recordHeaders(game, players, rules) {
  const names = players.some(Boolean) ? players.map((name) => JSON.stringify(name)) : [];
  return Object.entries({ game, players: names.join(", "), ...rules })
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `${name}: ${value}\n`)
    .join("");
}

/**
 * A game's rules as headers for another record, without the position that it began from.
 * @param {{rules: Record<string, string>}} game
 */
export function rulesOf({ rules }) {
  const set = Object.entries(rules).filter(([name, value]) => value && name !== "position");
  return Object.fromEntries(set.map(([name, value]) => [name, JSON.stringify(value)]));
}

/** Not crypto.randomUUID, which a page on plain HTTP lacks. */
export function newKey() {
  const parts = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(parts, (part) => part.toString(36).padStart(7, "0")).join("");
}
