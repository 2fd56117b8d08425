export const PERIODS = ["all", "year", "month", "today"];

/**
 * The query that keeps a ranking to one game and period.
 * @param {{game: string, period: string}} filter an empty game is all of them
 * @param {Date} now
 */
export function rankingQuery({ game, period }, now) {
  const month = period === "year" ? 0 : now.getMonth();
  const from = new Date(now.getFullYear(), month, period === "today" ? now.getDate() : 1);
  return new URLSearchParams({
    ...(game && { game }),
    ...(period !== "all" && { from: `${from.getTime()}` }),
  });
}
