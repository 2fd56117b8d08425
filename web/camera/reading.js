/** @typedef {import("../api/schema.js").SeenCell} SeenCell */
/** @typedef {(cells: Record<string, string>) => Promise<string | null>} Score equal for equal results */

// Every combination is scored, since two doubts may matter only together.
const MOST_COMBINATIONS = 24;

/**
 * The board with these answers. An unanswered doubt that need not be asked takes its best guess.
 * @param {SeenCell[]} seen
 * @param {SeenCell[]} asked
 * @param {Record<string, string>} answers "" for no piece
 */
export function boardOf(seen, asked, answers) {
  const unknown = asked.map(({ cell }) => cell).filter((cell) => !(cell in answers));
  const named = seen
    .filter(({ cell }) => !unknown.includes(cell))
    .map(({ cell, candidates }) => [cell, answers[cell] ?? candidates[0]]);
  return { cells: Object.fromEntries(named.filter(([, name]) => name)), unknown };
}

/**
 * The doubts that could change the result. A hidden cell could hold anything, so it always could.
 * @param {SeenCell[]} seen
 * @param {Score} [score]
 */
export async function doubtsToAsk(seen, score) {
  const doubts = seen.filter(({ sure }) => !sure);
  const count = doubts.reduce((product, { candidates }) => product * candidates.length, 1);
  if (!score || doubts.length === 0 || count === 0 || count > MOST_COMBINATIONS) return doubts;

  /** @type {Record<string, string>[]} */
  let guesses = [{}];
  for (const { cell, candidates } of doubts) {
    guesses = guesses.flatMap((guess) => candidates.map((name) => ({ ...guess, [cell]: name })));
  }
  const results = await Promise.all(guesses.map((guess) => score(boardOf(seen, [], guess).cells)));
  /** @param {SeenCell} doubt */
  function matters({ cell, candidates }) {
    const byTheRest = new Map();
    return (
      candidates.length === 1 ||
      guesses.some((guess, at) => {
        const rest = JSON.stringify({ ...guess, [cell]: null });
        if (!byTheRest.has(rest)) byTheRest.set(rest, results[at]);
        return results[at] === null || byTheRest.get(rest) !== results[at];
      })
    );
  }
  return doubts.filter(matters);
}
