// Turns a finger's path into the ends of road chips.
//
// The path is snapped to a lattice of half cells, whose nodes are the middles of the cells (both
// coordinates odd) and of their sides (one even). Each step between two nodes is one end of a chip,
// so a road that stops at a side is drawn by stopping there.

/**
 * @typedef {{x: number, y: number}} Point in cells from the board's top left corner
 * @typedef {{cell: string, end: string}} End
 */

// Between these two distances from a cell's middle nothing changes, which absorbs a shaky finger.
const MIDDLE = 0.26;
const SIDE = 0.38;
const SAMPLES_PER_CELL = 10;

/** @param {Point} point @param {number} middle @returns {Point | null} */
function nodeNear({ x, y }, middle) {
  const [dx, dy] = [(x % 1) - 0.5, (y % 1) - 0.5];
  const centre = { x: 2 * Math.floor(x) + 1, y: 2 * Math.floor(y) + 1 };
  if (Math.max(Math.abs(dx), Math.abs(dy)) <= middle) return centre;
  const [atColumnSide, atRowSide] = [Math.abs(dx) > SIDE, Math.abs(dy) > SIDE];
  if (atColumnSide === atRowSide) return null;
  return atColumnSide
    ? { x: centre.x + Math.sign(dx), y: centre.y }
    : { x: centre.x, y: centre.y + Math.sign(dy) };
}

/** @param {Point} from @param {Point} to @returns {Point | null} null along a line of the grid */
function stepToward(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across = from.x % 2 === 0 || (from.y % 2 === 1 && Math.abs(dx) > Math.abs(dy));
  if ((across ? dx : dy) === 0) return null;
  return across
    ? { x: from.x + Math.sign(dx), y: from.y }
    : { x: from.x, y: from.y + Math.sign(dy) };
}

/** @param {Point} one @param {Point} other a neighbouring node @returns {End} */
function endBetween(one, other) {
  const [centre, side] = one.x % 2 && one.y % 2 ? [one, other] : [other, one];
  const end = side.y < centre.y ? "N" : side.y > centre.y ? "S" : side.x > centre.x ? "E" : "W";
  return { cell: `${(centre.y + 1) / 2}-${(centre.x + 1) / 2}`, end };
}

/** A quick finger is reported only now and then. @param {Point[]} path */
function* filledIn(path) {
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_PER_CELL);
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      yield { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    }
  }
}

/** @param {Point[]} path on the board @returns {End[]} */
export function endsAlong(path) {
  const ends = [];
  let at = nodeNear(path[0], SIDE);
  for (const point of filledIn(path)) {
    const node = nodeNear(point, MIDDLE);
    if (!node) continue;
    for (let next; at && (next = stepToward(at, node)); at = next) ends.push(endBetween(at, next));
    at = node;
  }
  return ends;
}
