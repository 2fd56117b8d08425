import { h } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../../api/client.js";
import { recordHeaders } from "../../../api/tables.js";
import { t } from "../../../app/i18n.js";
import { Button, Choice } from "../../../ui/controls.js";
import { useLoad } from "../../../ui/hooks.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { Page } from "../../../ui/page.js";
import { Diagram } from "./diagram.js";
import { PositionForm } from "./position-form.js";
import { headersOf, Progress, useAnalysis } from "./search.js";
import { Line, Study } from "./steps.js";
import { instruction, verdict } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { DovesGame } from "../../../api/types.js" */

export const DEFAULT_DEPTH = 9;
const DEPTHS = ["7", "9", "11", "13", "15"];

/** @param {DovesGame} game */
export function analyseLink(game) {
  return `#/analyse?${new URLSearchParams(headersOf(game))}`;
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
  const { position = "b;B", turn = "red", returns = "off", both = "mover-loses" } = params;
  const headers = { position, turn, returns, both };
  const record = recordHeaders("doves", [], { ...headers, position: JSON.stringify(position) });
  const { data: game, error } = useLoad(() => post("/api/check", record), [record]);
  const form = h(PositionForm, { key: record, headers, open: Boolean(error) });
  return h(
    Page,
    { title: t("analysis.analyse"), wide: true },
    h(ProblemNotice, { problem: error }),
    game ? h(Explorer, { key: analyseLink(game), start: game }, form) : error && form,
  );
}

/**
 * Analyses a position, and whatever is played on from it.
 * @param {{start: DovesGame, children?: ComponentChildren}} props
 */
function Explorer({ start, children }) {
  const [depth, setDepth] = useState(DEFAULT_DEPTH);
  const [played, setPlayed] = useState(/** @type {{game: DovesGame, move: string}[]} */ ([]));
  const [stepping, setStepping] = useState(false);
  const subject = played.at(-1) ?? { game: start };
  const search = useAnalysis(subject.game.turn ? { ...subject, depth } : null);
  const analysis = search.data;
  if (stepping && analysis) return h(Line, { analysis, onClose: () => setStepping(false) });

  const game = analysis?.game ?? subject.game;
  const play = (/** @type {string} */ move) => setPlayed([...played, { game, move }]);
  const solved = game.turn ? analysis : { game, value: null };
  const best = analysis?.best;
  return h(
    Study,
    { board: h(Diagram, { game, onMove: best ? play : undefined }) },
    h(
      "section",
      { class: "card stack judgement" },
      h(Progress, { search }),
      h("div", { role: "status" }, solved && h("h2", null, verdict(solved))),
      best && h("p", null, h("code", null, best), " ", instruction(best)),
      h(
        "div",
        { class: "row" },
        best && h(Button, { icon: "next", onClick: () => play(best) }, t("analysis.playBest")),
        analysis?.value &&
          analysis.value.outcome !== "unknown" &&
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
