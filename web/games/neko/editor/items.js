// A position as the items of a `position:` header or a `correct` line.

import { cellAt } from "./position.js";

/** @import { NekoCell } from "../../../api/schema.js" */
/** @import { NekoPosition } from "./position.js" */

/** @param {NekoCell | undefined} content */
function cellItems(content) {
  if (!content) return [];
  const { cell, sweet, base, road, cat } = content;
  if (sweet) return [`sweet ${cell}`];
  if (base) return [`base ${base} ${cell}`];
  // A photo does not show the road under a cat.
  const roadItem = `road ${cell} ${road ?? "NESW"}`;
  return cat ? [roadItem, `cat ${cell} ${cat.kind}${cat.red ? " red" : ""}`] : [roadItem];
}

/** @param {NekoPosition} position */
const caughtItems = ({ seats }) =>
  Object.entries(seats).map(
    ([seat, { cats, redCats, yellowCans }]) => `caught ${seat} ${cats} ${redCats} ${yellowCans}`,
  );

/** @param {NekoPosition} position */
const playItems = ({ seats, deck, turn }) => [
  ...(deck === null
    ? []
    : [...Object.entries(seats).map(([seat, { hand }]) => `hand ${seat} ${hand}`), `deck ${deck}`]),
  ...(turn ? [`turn ${turn}`] : []),
];

/** What a tally needs: the board and the caught cats. @param {NekoPosition} position */
export const finalItems = (position) => [
  ...position.cells.flatMap(cellItems),
  ...caughtItems(position),
];

/** What play needs, to go on from here. @param {NekoPosition} position */
export const allItems = (position) => [...finalItems(position), ...playItems(position)];

/**
 * Only what differs, so that everybody can read what the referee changed.
 * @param {NekoPosition} before
 * @param {NekoPosition} after
 */
export function correctionItems(before, after) {
  const changed = [...new Set([...before.cells, ...after.cells].map(({ cell }) => cell))]
    .map((cell) => ({ cell, was: cellAt(before, cell), is: cellAt(after, cell) }))
    .filter(({ was, is }) => cellItems(was).join() !== cellItems(is).join());
  const cleared = changed.filter(({ was, is }) => was && !(was.road && is?.road));
  const counted = [...caughtItems(before), ...playItems(before)];
  return [
    ...cleared.map(({ cell }) => `empty ${cell}`),
    ...changed.flatMap(({ is }) => cellItems(is)),
    ...[...caughtItems(after), ...playItems(after)].filter((item) => !counted.includes(item)),
  ];
}
