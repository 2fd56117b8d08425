// Requests to a table that outlast a bad connection.

import { get, post, statusOf } from "../api/client.js";
import { newKey } from "../api/tables.js";
import { ownName } from "../app/preferences.js";

/** @typedef {{token: string | null, pin?: string}} Credentials */

const ATTEMPT_MILLIS = 5000;
const RETRY_MILLIS = 700;

/**
 * Sends a change, and again under the same key for as long as no answer comes.
 * @param {string} path
 * @param {Record<string, unknown>} fields
 * @param {Credentials} credentials
 * @param {AbortSignal} signal ends the waiting
 */
export function deliver(path, fields, credentials, signal) {
  const body = { key: newKey(), by: ownName(), ...fields };
  const send = () => post(path, body, { ...credentials, timeoutMillis: ATTEMPT_MILLIS });
  return persist(send, (status) => status === 0, signal);
}

/**
 * What credentials are good for at a table; null for nothing.
 * @param {string} table its path
 * @param {Credentials} credentials
 * @param {AbortSignal} signal
 * @returns {Promise<string | null>}
 */
export async function roleOf(table, credentials, signal) {
  if (!credentials.token && !credentials.pin) return null;
  const ask = () => get(`${table}/role`, { ...credentials, timeoutMillis: ATTEMPT_MILLIS });
  const unanswered = (/** @type {number} */ status) => ![401, 403, 404].includes(status);
  return persist(ask, unanswered, signal).then(
    ({ role }) => role,
    () => null,
  );
}

/**
 * @param {() => Promise<any>} ask
 * @param {(status: number) => boolean} unanswered
 * @param {AbortSignal} signal
 */
async function persist(ask, unanswered, signal) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!unanswered(statusOf(error)) || signal.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
}
