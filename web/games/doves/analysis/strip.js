import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { classes } from "../../../ui/controls.js";
import { SeatBadge } from "../../../ui/seats.js";
import { favoured, verdict } from "./words.js";

/** @import { GameReview, ReviewStep } from "../../../api/schema.js" */

/** What a bar loses in height for each ply that the win is further away, and what it keeps. */
const FADE = 0.07;
const LOWEST = 0.25;

/**
 * The whole game at a glance: a bar toward the side of the board whose player can force a
 * win. A slider over it chooses the move.
 * @param {{review: GameReview, at: number, greenBelow: boolean, onChange: (at: number) => void}} props
 */
export function Strip({ review: { steps, turningPoint }, at, greenBelow, onChange }) {
  /** @param {ReviewStep} step @param {number} index */
  const bar = (step, index) =>
    h("span", {
      class: classes(favoured(step), index === at && "now", step.number === turningPoint && "turn"),
      style: { "--height": Math.max(LOWEST, 1 - FADE * (step.value?.plies ?? 0)) },
    });
  return h(
    "div",
    { class: classes("analysis-strip", greenBelow && "flipped") },
    h(
      "div",
      { class: "analysis-strip-seats" },
      h(SeatBadge, { seat: "green" }),
      h(SeatBadge, { seat: "red" }),
    ),
    h(
      "div",
      { class: "analysis-strip-bars" },
      steps.map(bar),
      h("input", {
        type: "range",
        min: 0,
        max: steps.length - 1,
        value: at,
        "aria-label": t("analysis.strip"),
        "aria-valuetext": `${steps[at].number}: ${verdict(steps[at])}`,
        onInput: (/** @type {any} */ { target }) => onChange(target.valueAsNumber),
      }),
    ),
  );
}
