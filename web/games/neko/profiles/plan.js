// From the chips that an owner says the box holds to the photos that teach them.

const SWEETS = 4;
// A board that is nearly covered is hard to find in a photo.
const MOST_COVERED = 2 / 3;

/**
 * The empty board, and then the chips in one photo or two. Null if two cannot hold them.
 * @param {string[]} chips roads and cats
 * @param {{bases: number, rows: number, columns: number}} box
 * @returns {Record<string, string>[] | null}
 */
export function layoutsOf(chips, { bases, rows, columns }) {
  const seats = Array.from({ length: bases }, (_, at) => `base ${at + 1}P`);
  const all = [...chips, ...Array(SWEETS).fill("sweet"), ...seats];
  const each = all.length > rows * columns * MOST_COVERED ? Math.ceil(all.length / 2) : all.length;
  if (each > rows * columns) return null;
  const laid = (/** @type {string[]} */ some) =>
    Object.fromEntries(
      some.map((name, at) => [`${Math.floor(at / columns) + 1}-${(at % columns) + 1}`, name]),
    );
  return [{}, ...[all.slice(0, each), all.slice(each)].filter((some) => some.length).map(laid)];
}

/**
 * A chip's count in the profile: none if it was not chosen, and otherwise what was counted before.
 * @param {string} old
 * @param {boolean} chosen
 */
export function countFor(old, chosen) {
  if (!chosen) return "0";
  return old === "0" ? "" : old;
}
