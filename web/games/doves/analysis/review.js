import { h } from "preact";
import { useState } from "preact/hooks";
import { tokenOf } from "../../../api/tables.js";
import { t } from "../../../app/i18n.js";
import { seatOfDove, readAction } from "../notation.js";
import { describeMove } from "../../../table/describe.js";
import { Button } from "../../../ui/controls.js";
import { Page } from "../../../ui/page.js";
import { SeatBadge } from "../../../ui/seats.js";
import { analyseLink, DEFAULT_DEPTH, DepthChoice } from "./analyse.js";
import { Diagram } from "./diagram.js";
import { Progress, useAnalysis, useSearch } from "./search.js";
import { Line, Steps, Study } from "./steps.js";
import { Strip } from "./strip.js";
import { verdict } from "./words.js";

/** @import { Review, ReviewStep } from "./types.js" */

const MISTAKES = ["missed-win", "losing-move", "slower-win", "weaker-defence"];

/** @param {{id: string}} props */
export function ReviewScreen({ id }) {
  const [depth, setDepth] = useState(DEFAULT_DEPTH);
  const search = useSearch(`tables/${id}/review`, { depth }, tokenOf(id));
  return h(
    Page,
    { title: t("analysis.review"), back: `#/t/${id}`, wide: true },
    h(Progress, { search }),
    search.data && h(Reviewed, { review: search.data, depth, onDepth: setDepth }),
  );
}

/** @param {{review: Review, depth: number, onDepth: (depth: number) => void}} props */
function Reviewed({ review, depth, onDepth }) {
  const { steps, turningPoint } = review;
  const turn = steps.findIndex(({ number }) => number === turningPoint);
  const [at, setAt] = useState(turn < 0 ? steps.length - 1 : turn);
  const [lineFrom, showLine] = useState(/** @type {ReviewStep | null} */ (null));
  const line = useAnalysis(lineFrom && { game: lineFrom.game, depth: review.depth + 1 });
  if (line.data) return h(Line, { analysis: line.data, onClose: () => showLine(null) });

  const step = steps[at];
  const label = t("analysis.moveOf", { at: step.number, count: steps[steps.length - 1].number });
  return h(
    Study,
    {
      board: h(Diagram, { game: step.game }),
      controls: h(Steps, { at, last: steps.length - 1, label, onChange: setAt }),
    },
    h(Strip, { review, at, onChange: setAt }),
    h(Judgement, { step, before: steps[at - 1], depth: review.depth, onLine: showLine }),
    h(Progress, { search: line }),
    turn < 0
      ? h("p", { class: "hint" }, t("analysis.noTurn"))
      : h(
          Button,
          { kind: "quiet", icon: "star", onClick: () => setAt(turn) },
          t("analysis.turnedAt", { at: steps[turn].number }),
        ),
    h(Moves, { steps, at, onChange: setAt }),
    h(DepthChoice, { depth, onChange: onDepth }),
    review.depth < depth &&
      h("p", { class: "hint" }, t("analysis.cutShort", { count: review.depth })),
  );
}

/**
 * @param {object} props
 * @param {ReviewStep} props.step
 * @param {ReviewStep | undefined} props.before
 * @param {number} props.depth
 * @param {(from: ReviewStep) => void} props.onLine
 */
function Judgement({ step, before, depth, onLine }) {
  const { game, move, mark, value } = step;
  const open = value?.outcome === "unknown";
  const better = MISTAKES.includes(mark ?? "") && before;
  return h(
    "section",
    { class: "card stack judgement" },
    h(
      "div",
      { class: "stack", role: "status" },
      h(
        "h2",
        null,
        move ? describeMove(move, game) : t("analysis.gameStart"),
        " ",
        h(Badge, { mark }),
      ),
      h("p", null, verdict(open ? { game, value: { ...value, plies: depth } } : step)),
      better && h("p", { class: "hint" }, t("analysis.better", { move: better.best ?? "" })),
    ),
    h(
      "div",
      { class: "row" },
      value &&
        !open &&
        h(Button, { icon: "play", onClick: () => onLine(step) }, t("analysis.winningLine")),
      better &&
        h(Button, { icon: "bulb", onClick: () => onLine(better) }, t("analysis.betterLine")),
      value && h(Button, { icon: "search", href: analyseLink(game) }, t("analysis.fromHere")),
    ),
  );
}

/** @param {{steps: ReviewStep[], at: number, onChange: (at: number) => void}} props */
function Moves({ steps, at, onChange }) {
  /** @param {ReviewStep} step @param {number} index */
  function item({ number, move, mark }, index) {
    const dove = readAction(move ?? "")?.dove;
    return (
      move &&
      h(
        "li",
        null,
        h(
          "button",
          { type: "button", "aria-current": index === at, onClick: () => onChange(index) },
          h("span", { class: "hint" }, number),
          dove && h(SeatBadge, { seat: seatOfDove(dove) }),
          h("code", null, move),
          h(Badge, { mark }),
        ),
      )
    );
  }
  return h(
    "details",
    { class: "card review-moves" },
    h("summary", null, t("analysis.allMoves")),
    h("ol", { class: "plain" }, steps.map(item)),
  );
}

/** @param {{mark: string | null}} props */
function Badge({ mark }) {
  if (!mark || mark === "quiet") return null;
  return h("span", { class: `judged ${mark}` }, t(`analysis.mark.${mark}`));
}
