// A position as the piece names that the board reader and inference share.

import { cellAt, emptied, withContent } from "./position.js";

/** @import { NekoCell } from "../../../api/schema.js" */
/** @import { NekoPosition } from "./position.js" */

/** @param {NekoCell} content */
function pieceName({ sweet, base, road, cat }) {
  if (sweet) return "sweet";
  if (base) return `base ${base}`;
  if (!cat) return `road ${road}`;
  return ["cat", cat.kind, cat.red && "red", road && `on ${road}`].filter(Boolean).join(" ");
}

/** @param {NekoPosition} position */
export function cellsOf({ cells, doubts = [] }) {
  return Object.fromEntries([
    ...cells.map((content) => [content.cell, pieceName(content)]),
    ...doubts.map((cell) => [cell, "?"]),
  ]);
}

/**
 * What a photo cannot show stays as it was: a hidden cell, and the road under a cat.
 * @param {NekoPosition} position
 * @param {import("../../../editor/draft.js").Reading} reading
 * @returns {NekoPosition}
 */
export function withReading(position, { cells, unknown }) {
  const seen = Object.entries(cells).flatMap(([cell, name]) => {
    const [type, detail, mark] = name.split(" ");
    const cat = { road: cellAt(position, cell)?.road, cat: { kind: detail, red: mark === "red" } };
    const content = { sweet: { sweet: true }, base: { base: detail }, road: { road: detail }, cat }[
      type
    ];
    return content && !unknown.includes(cell) ? { cell, ...content } : [];
  });
  const hidden = position.cells.filter(
    ({ cell, base }) =>
      unknown.includes(cell) && !seen.some((each) => base && "base" in each && each.base === base),
  );
  return { ...position, cells: [...seen, ...hidden], doubts: unknown };
}

/**
 * The cells and counts that were edited, on a position that later moves have changed.
 * @param {NekoPosition} before
 * @param {NekoPosition} edited
 * @param {NekoPosition} now
 * @returns {NekoPosition}
 */
export function rebased(before, edited, now) {
  const [was, is] = [cellsOf(before), cellsOf({ ...edited, doubts: [] })];
  const board = Object.keys({ ...was, ...is })
    .filter((cell) => was[cell] !== is[cell])
    .reduce((position, cell) => {
      const content = cellAt(edited, cell);
      return content ? withContent(position, content) : emptied(position, cell);
    }, now);
  /** @param {(position: NekoPosition) => number | null} read */
  const count = (read) => Math.max(0, (read(now) ?? 0) + (read(edited) ?? 0) - (read(before) ?? 0));
  const counted = now.deck !== null;
  const seats = Object.keys(now.seats).map((seat) => [
    seat,
    {
      cats: count(({ seats }) => seats[seat].cats),
      redCats: count(({ seats }) => seats[seat].redCats),
      yellowCans: count(({ seats }) => seats[seat].yellowCans),
      hand: counted ? count(({ seats }) => seats[seat].hand) : null,
    },
  ]);
  const deck = counted ? count(({ deck }) => deck) : null;
  return { ...board, seats: Object.fromEntries(seats), deck };
}
