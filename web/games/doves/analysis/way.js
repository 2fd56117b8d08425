/**
 * How far a cell is from the red boss on a board that is seen after quarter turns clockwise.
 * @param {number[]} place row and column; south and east are positive
 * @param {number} turns
 * @returns {{way: "up" | "down" | "left" | "right", count: number}[]}
 */
export function waysTo([row, column], turns) {
  if (turns > 0) return waysTo([column, -row], turns - 1);
  /** @type {ReturnType<typeof waysTo>} */
  const ways = [
    { way: row < 0 ? "up" : "down", count: Math.abs(row) },
    { way: column < 0 ? "left" : "right", count: Math.abs(column) },
  ];
  return ways.filter(({ count }) => count > 0);
}
