import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Button, Choice } from "../../../ui/controls.js";
import { useLoad } from "../../../ui/hooks.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { Page } from "../../../ui/page.js";
import { Diagram } from "./diagram.js";
import { PositionForm } from "./position-form.js";
import { headersOf, Progress, useAnalysis } from "./search.js";
import { Line, Study } from "./steps.js";
import { check, useTries } from "./tries.js";
import { instruction, verdict } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { DovesGame } from "../../../api/schema.js" */

export const DEFAULT_DEPTH = 9;
const DEPTHS = ["7", "9", "11", "13", "15"];
const HEADERS = ["position", "turn", "returns", "both"];

/**
 * @param {DovesGame} game
 * @param {{review: string, turns: number}} from the review to go back to, and how it shows the board
 */
export function analyseLink(game, { review, turns }) {
  return `#/analyse?${new URLSearchParams({ ...headersOf(game), review, turns: `${turns}` })}`;
}

/** @param {{depth: number, onChange: (depth: number) => void}} props */
export function DepthChoice({ depth, onChange }) {
  return h(Choice, {
    label: t("analysis.depth"),
    hint: t("analysis.depthHint"),
    value: String(depth),
    options: DEPTHS.map((value) => ({ value, label: value })),
    onChange: (value) => onChange(Number(value)),
  });
}

/** @param {{params: Record<string, string>}} props */
export function AnalyseScreen({ params }) {
  const asked = Object.fromEntries(
    Object.entries(params).filter(([name]) => HEADERS.includes(name)),
  );
  const { data: game, error } = useLoad(() => check(asked), [JSON.stringify(asked)]);
  const headers = game ? headersOf(game) : asked;
  const key = JSON.stringify(headers);
  const form = h(PositionForm, { key, headers, open: Boolean(error) });
  const turns = Math.max(0, ["0", "1", "2", "3"].indexOf(params.turns));
  const back = params.review ? `#/review/${encodeURIComponent(params.review)}` : undefined;
  return h(
    Page,
    { title: t("analysis.analyse"), back, wide: true },
    h(ProblemNotice, { problem: error, withoutLine: true }),
    game ? h(Explorer, { key, start: game, turns }, form) : error && form,
  );
}

/**
 * Analyses a position, and whatever is played on from it.
 * @param {{start: DovesGame, turns: number, children?: ComponentChildren}} props
 */
function Explorer({ start, turns, children }) {
  const [depth, setDepth] = useState(DEFAULT_DEPTH);
  const [played, setPlayed] = useState(/** @type {DovesGame[]} */ ([]));
  const [stepping, setStepping] = useState(false);
  const game = played.at(-1) ?? start;
  const { onMove, problem, faults } = useTries(game, (after) => setPlayed([...played, after]));
  // As in a review, a loss is sought one ply deeper than a win.
  const search = useAnalysis(game.turn ? { game, depth: depth + 1 } : null);
  const analysis = search.data;
  if (stepping && analysis) return h(Line, { analysis, turns, onClose: () => setStepping(false) });

  const solved = game.turn ? analysis : { game, value: null };
  const { best, bestParts, value } = analysis ?? {};
  return h(
    Study,
    { board: h(Diagram, { game, turns, faults, onMove: game.turn ? onMove : undefined }) },
    h(
      "section",
      { class: "card stack analysis-verdict" },
      h(ProblemNotice, { problem }),
      h(Progress, { search }),
      h("div", { role: "status" }, solved && h("h2", null, verdict(solved))),
      bestParts && h("p", null, instruction(bestParts, turns)),
      h(
        "div",
        { class: "row" },
        best && h(Button, { icon: "next", onClick: () => onMove(best) }, t("analysis.playBest")),
        value &&
          value.outcome !== "unknown" &&
          h(Button, { icon: "play", onClick: () => setStepping(true) }, t("analysis.winningLine")),
        played.length > 0 &&
          h(
            Button,
            { icon: "undo", onClick: () => setPlayed(played.slice(0, -1)) },
            t("analysis.takeBack"),
          ),
      ),
      best && h("p", { class: "hint" }, t("analysis.tryMoves")),
    ),
    h(DepthChoice, { depth, onChange: setDepth }),
    children,
  );
}
