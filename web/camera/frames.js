import { get, statusOf } from "../api/client.js";

export const FRAME_MILLIS = 250;
export const NO_FRAME_MILLIS = 2000;

/**
 * The host camera's latest frame, or null while it has none.
 * @param {string} camera the path of the host's view of it, or a table's
 * @param {import("../api/client.js").RequestOptions} credentials
 * @returns {Promise<Blob | null>}
 */
export function latestFrame(camera, credentials) {
  return get(`${camera}/frame`, credentials).catch((error) => {
    if (statusOf(error) === 404) return null;
    throw error;
  });
}
