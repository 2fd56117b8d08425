import { h } from "preact";
import { listOf, t } from "../app/i18n.js";
import { nameOf, seatColour } from "../ui/seats.js";

/** @import { Game } from "../api/schema.js" */

const WIDTH = 340;
const PLOT = { left: 28, right: 300, top: 14, bottom: 164 };
const HEIGHT = PLOT.bottom + 22;
const LABEL_HEIGHT = 17;
const DASHES = ["", "7 4", "0.1 4.5", "9 4 0.1 4", "3 4", "14 4", "7 4 0.1 4 0.1 4", "0.1 8"];
// Level players would hide each other's lines.
const LANE = 2.2;

/** A round step that gives at most five lines. @param {number} most */
const tickStep = (most) => [10, 20, 50, 100].find((step) => most <= step * 5) ?? 500;

/**
 * Moves labels apart, as little as needed and in their order.
 * @param {number[]} wanted heights, from the top down
 */
function spreadOut(wanted) {
  const placed = [...wanted];
  for (let i = 1; i < placed.length; i++) {
    placed[i] = Math.max(placed[i], placed[i - 1] + LABEL_HEIGHT);
  }
  return placed.map((y, i) => Math.min(y, PLOT.bottom - (placed.length - 1 - i) * LABEL_HEIGHT));
}

/**
 * Each player's score after each move. A line is told by its dashes and the seat at its end.
 * @param {{games: Game[], step: number, onStep: (step: number) => void}} props
 */
export function ScoreChart({ games, step, onStep }) {
  const last = games[games.length - 1];
  const scores = games.map(({ standings }) => standings.map(({ points }) => points ?? 0));
  const most = scores.reduce((most, each) => Math.max(most, ...each), 20);
  const tick = tickStep(most);
  const ticks = Array.from({ length: Math.ceil(most / tick) + 1 }, (_, index) => index * tick);
  const stepWidth = (PLOT.right - PLOT.left) / Math.max(1, games.length - 1);
  const x = (/** @type {number} */ index) => PLOT.left + index * stepWidth;
  const y = (/** @type {number} */ score) =>
    PLOT.bottom - (score / ticks[ticks.length - 1]) * (PLOT.bottom - PLOT.top);

  const lines = last.players
    .map(({ seat }, index) => {
      const lane = (index - (last.players.length - 1) / 2) * LANE;
      const heights = scores.map((each) => y(each[index]) + lane);
      return { seat, heights, dashes: DASHES[index % DASHES.length], end: heights.at(-1) ?? 0 };
    })
    .sort((a, b) => a.end - b.end);
  const labelHeights = spreadOut(lines.map(({ end }) => end));

  /** @param {MouseEvent} event */
  function onClick({ currentTarget, clientX }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    onStep(Math.round((((clientX - left) / width) * WIDTH - PLOT.left) / stepWidth));
  }
  const finals = last.standings.map(({ seat, points }) => `${nameOf(last, seat)} ${points}`);
  return h(
    "svg",
    {
      class: "history-chart night",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("history.chartLabel", { scores: listOf(finals) }),
      onClick,
    },
    ticks.map((score) => [
      h("path", { class: "history-chart-grid", d: `M${PLOT.left} ${y(score)}H${PLOT.right}` }),
      h("text", { x: PLOT.left - 5, y: y(score), "text-anchor": "end" }, score),
    ]),
    h("path", { class: "history-chart-now", d: `M${x(step)} ${PLOT.top - 8}V${PLOT.bottom + 8}` }),
    h("text", { x: x(step), y: PLOT.bottom + 15, "text-anchor": "middle" }, step),
    lines.map(({ seat, heights, dashes }, index) =>
      h(
        "g",
        { class: "history-chart-line", "data-seat": seat, style: { color: seatColour(seat) } },
        h("polyline", {
          points: `${heights.map((height, at) => `${x(at)},${height}`).join(" ")} ${PLOT.right + 9},${labelHeights[index]}`,
          "stroke-dasharray": dashes,
        }),
        h("circle", { cx: x(step), cy: heights[step], r: 3 }),
        h("rect", {
          x: PLOT.right + 9,
          y: labelHeights[index] - 7.5,
          width: 25,
          height: 15,
          rx: 6,
        }),
        h("text", { x: PLOT.right + 21.5, y: labelHeights[index], "text-anchor": "middle" }, seat),
      ),
    ),
  );
}
