/**
 * The items in as few pages as hold them, of nearly equal length, so that the last is not bare.
 * @template T
 * @param {T[]} items
 * @param {number} most on one page
 * @returns {T[][]}
 */
export function pagesOf(items, most) {
  const count = Math.ceil(items.length / most);
  const start = (/** @type {number} */ page) => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => items.slice(start(page), start(page + 1)));
}
