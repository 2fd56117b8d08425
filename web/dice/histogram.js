import { h } from "preact";
import { t } from "../app/i18n.js";
import { Die } from "../art/die.js";
import { Notice } from "../ui/notices.js";

const TONES = /** @type {const} */ ({ "too-few": "info", fair: "good", uneven: "warning" });

/**
 * How often each face has come up, and whether a fair die would do that.
 * @param {{fairness: import("../api/schema.js").Source["fairness"]}} props
 */
export function Histogram({ fairness: { counts, chiSquare, verdict, needed } }) {
  const most = Math.max(...counts);
  const total = counts.reduce((sum, count) => sum + count);
  const bar = (/** @type {number} */ count, /** @type {number} */ index) =>
    h(
      "li",
      null,
      h("span", { class: "unseen" }, t("dice.faceCount", { face: index + 1 })),
      count,
      h("span", { class: "dice-bar", style: { height: `${(4 * count) / most}rem` } }),
      h(Die, { face: index + 1 }),
    );
  return h(
    "div",
    { class: "stack" },
    h("ol", { class: "plain dice-histogram", "aria-label": t("dice.histogram") }, counts.map(bar)),
    h(Notice, { tone: TONES[verdict] }, t(`dice.verdict.${verdict}`, { count: needed, total })),
    verdict !== "too-few" &&
      h(
        "details",
        null,
        h("summary", null, t("dice.details")),
        h("p", null, t("dice.chiSquare", { chi: chiSquare.toFixed(1) })),
      ),
  );
}
