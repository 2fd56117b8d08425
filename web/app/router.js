/**
 * The query, and the path's parts: `route` is the first, and `rest` what an area routes by itself.
 * @typedef {Record<string, string>} Params
 */

/**
 * @param {string} hash such as "#/history"
 * @param {{replace?: boolean}} [options] `replace` leaves no step for the back button
 */
export function go(hash, { replace = false } = {}) {
  if (replace) location.replace(hash);
  else location.assign(hash);
}
