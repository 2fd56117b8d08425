import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { get } from "../../../api/client.js";
import { tokenOf } from "../../../api/tables.js";
import { t } from "../../../app/i18n.js";
import { recall } from "../../../app/memory.js";
import { describeMove } from "../../../table/describe.js";
import { Button } from "../../../ui/controls.js";
import { useLoad } from "../../../ui/hooks.js";
import { Page } from "../../../ui/page.js";
import { usePlace } from "../../../ui/place.js";
import { SeatBadge } from "../../../ui/seats.js";
import { ownedDoveName } from "../notation.js";
import { analyseLink, DEFAULT_DEPTH, DepthChoice } from "./analyse.js";
import { Diagram } from "./diagram.js";
import { Progress, useAnalysis, useSearch } from "./search.js";
import { Line, Steps, Study } from "./steps.js";
import { Strip } from "./strip.js";
import { favoured, verdict } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { GameReview, ReviewStep } from "../../../api/schema.js" */

const MISTAKES = ["missed-win", "losing-move", "slower-win", "weaker-defence"];

/** @param {{id: string}} props */
export function ReviewScreen({ id }) {
  const [depth, setDepth] = usePlace(`review depth ${id}`, DEFAULT_DEPTH);
  const search = useSearch(`tables/${id}/review`, { depth }, tokenOf(id));
  const turns = useLoad(() => turnsAt(id), []).data;
  // The last review stays while a deeper one is sought, and if that is stopped.
  const shown = useRef(/** @type {{review: GameReview, asked: number} | null} */ (null));
  if (search.data) shown.current = { review: search.data, asked: depth };
  const controls = [h(Progress, { search }), h(DepthChoice, { depth, onChange: setDepth })];
  return h(
    Page,
    { title: t("analysis.review"), back: `#/t/${id}`, wide: true },
    shown.current && turns !== null
      ? h(Reviewed, { id, turns, ...shown.current }, controls)
      : h("div", { class: "stack analysis-waiting" }, controls),
  );
}

/**
 * The board faces this phone as it did at the table.
 * @param {string} id
 */
async function turnsAt(id) {
  const token = tokenOf(id);
  const held = token && (await get(`/api/tables/${id}/role`, { token }).catch(() => null));
  return recall(`turns.${id}`, held?.role === "green" ? 2 : 0);
}

/**
 * @param {{id: string, turns: number, review: GameReview, asked: number,
 *   children?: ComponentChildren}} props
 */
function Reviewed({ id, turns, review, asked, children }) {
  const { steps, turningPoint } = review;
  const last = steps.length - 1;
  const turn = steps.findIndex(({ number }) => number === turningPoint);
  const [place, setAt] = usePlace(`review ${id} of ${last}`, -1);
  const at = [place, turn, last].find((index) => index >= 0) ?? last;
  const [lineFrom, showLine] = useState(/** @type {ReviewStep | null} */ (null));
  const line = useAnalysis(
    lineFrom?.value ? { game: lineFrom.game, depth: lineFrom.value.plies } : null,
  );
  if (line.data) return h(Line, { analysis: line.data, turns, onClose: () => showLine(null) });

  const step = steps[at];
  const label = t("analysis.moveOf", { at: step.number, count: steps[last].number });
  const link = analyseLink(step.game, { review: id, turns });
  return h(
    Study,
    {
      board: h(Diagram, { game: step.game, turns }),
      controls: h(Steps, { at, last, label, onChange: setAt }),
    },
    h(Judgement, { step, before: steps[at - 1], link, onLine: showLine }),
    h(Progress, { search: line }),
    h(Strip, { review, at, greenBelow: turns >= 2, onChange: setAt }),
    !review.complete && h("p", { class: "hint" }, t("analysis.unfinished")),
    turn >= 0
      ? h(
          Button,
          { kind: "quiet", icon: "star", onClick: () => setAt(turn) },
          t("analysis.turnedAt", { at: steps[turn].number }),
        )
      : review.complete &&
          h(
            "p",
            { class: "hint" },
            t(favoured(steps[0]) ? "analysis.wonAllAlong" : "analysis.noTurn"),
          ),
    h(Moves, { steps, at, onChange: setAt }),
    children,
    review.depth < asked &&
      h("p", { class: "hint" }, t("analysis.cutShort", { count: review.depth })),
  );
}

/**
 * @param {object} props
 * @param {ReviewStep} props.step
 * @param {ReviewStep | undefined} props.before
 * @param {string} props.link to the analysis board
 * @param {(from: ReviewStep) => void} props.onLine
 */
function Judgement({ step, before, link, onLine }) {
  const { mark, value } = step;
  const better = MISTAKES.includes(mark ?? "") && before?.bestParts;
  return h(
    "section",
    { class: "card stack analysis-verdict" },
    h(
      "div",
      { class: "stack", role: "status" },
      h("h2", null, said(step), " ", h(Badge, { mark })),
      h("p", null, verdict(step)),
    ),
    better &&
      h(
        "p",
        { class: "hint" },
        t(`analysis.better.${better.type}`, { dove: ownedDoveName(better.dove ?? "") }),
      ),
    h(
      "div",
      { class: "row" },
      value &&
        value.outcome !== "unknown" &&
        h(Button, { icon: "play", onClick: () => onLine(step) }, t("analysis.winningLine")),
      better &&
        h(Button, { icon: "bulb", onClick: () => onLine(before) }, t("analysis.betterLine")),
      value && h(Button, { icon: "search", href: link }, t("analysis.fromHere")),
    ),
  );
}

/** @param {ReviewStep} step */
function said({ game }) {
  return game.last ? describeMove(game.last, game) : t("analysis.gameStart");
}

/** @param {{steps: ReviewStep[], at: number, onChange: (at: number) => void}} props */
function Moves({ steps, at, onChange }) {
  /** @param {ReviewStep} step @param {number} index */
  function item(step, index) {
    const seat = step.game.last?.dove && step.game.last.seat;
    return (
      step.move &&
      h(
        "li",
        null,
        h(
          "button",
          { type: "button", "aria-current": index === at, onClick: () => onChange(index) },
          h("span", { class: "hint" }, step.number),
          seat && h(SeatBadge, { seat }),
          h("span", { class: "analysis-said" }, said(step)),
          h(Badge, { mark: step.mark }),
        ),
      )
    );
  }
  return h(
    "details",
    { class: "card analysis-moves" },
    h("summary", null, t("analysis.allMoves")),
    h("ol", { class: "plain" }, steps.map(item)),
  );
}

/** @param {{mark: string | null}} props */
function Badge({ mark }) {
  if (!mark || mark === "quiet") return null;
  return h("span", { class: `analysis-mark ${mark}` }, t(`analysis.mark.${mark}`));
}
