import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Button, Choice, Stepper, Toggle } from "../../../ui/controls.js";
import { useRemembered } from "../../../ui/hooks.js";
import { Notice, ProblemNotice } from "../../../ui/notices.js";
import { Page } from "../../../ui/page.js";
import { nameOf } from "../../../ui/seats.js";
import { Diagram } from "./diagram.js";
import { Progress, useAnalysis, useSearch } from "./search.js";
import { Line, Study } from "./steps.js";
import { useTries } from "./tries.js";
import { favoured, instruction } from "./words.js";

/** @import { DovesGame } from "../../../api/schema.js" */
/** @import { Analysis } from "../../../api/schema.js" */
/** @typedef {{game: DovesGame, after: DovesGame, left: number}} Try `left` plies, its own included */

const PLIES = ["3", "5", "7", "9"];
const LAST_NUMBER = 99_999;

export function PuzzleScreen() {
  const [order, setOrder] = useRemembered("puzzle", { number: 1, plies: 3, returns: "off" });
  const search = useSearch("puzzle", order);
  const onNext = () => setOrder({ ...order, number: (order.number % LAST_NUMBER) + 1 });
  return h(
    Page,
    { title: t("analysis.puzzles"), wide: true },
    h(Progress, { search }),
    search.data &&
      h(Puzzle, {
        key: JSON.stringify(order),
        start: search.data.game,
        plies: order.plies,
        onNext,
      }),
    h(
      "div",
      { class: "card columns analysis-puzzles" },
      h(Choice, {
        label: t("analysis.puzzleLength"),
        value: String(order.plies),
        options: PLIES.map((value) => ({ value, label: value })),
        onChange: (plies) => setOrder({ ...order, plies: Number(plies) }),
      }),
      h(Stepper, {
        label: t("analysis.puzzleNumber"),
        value: order.number,
        min: 1,
        max: LAST_NUMBER,
        onChange: (number) => setOrder({ ...order, number }),
      }),
      h(Toggle, {
        label: t("analysis.rule.returns"),
        value: order.returns === "on",
        onChange: (on) => setOrder({ ...order, returns: on ? "on" : "off" }),
      }),
    ),
  );
}

/** @param {{start: DovesGame, plies: number, onNext: () => void}} props */
function Puzzle({ start, plies, onNext }) {
  const [tried, setTried] = useState(/** @type {Try | null} */ (null));
  const [revealed, setRevealed] = useState(false);
  const check = useAnalysis(
    tried?.after.turn ? { game: tried.after, depth: Math.max(1, tried.left - 1) } : null,
  );
  const solution = useAnalysis(revealed ? { game: start, depth: plies } : null);
  const { game, left, outcome, reply } = standing(start, plies, tried, check.data);
  const { onMove, problem, faults } = useTries(game, (after) => setTried({ game, after, left }));
  if (solution.data) return h(Line, { analysis: solution.data, onClose: () => setRevealed(false) });

  const solved = outcome === "solved";
  const open = !tried || (outcome !== null && !solved);
  const name = nameOf(start, start.turn ?? "");
  return h(
    Study,
    { board: h(Diagram, { game, faults, onMove: open ? onMove : undefined }) },
    h(
      "section",
      { class: "card stack analysis-verdict", "data-outcome": outcome },
      h("h2", null, t("analysis.task", { name, count: plies })),
      h(ProblemNotice, { problem }),
      !tried && h("p", { class: "hint" }, t("analysis.taskHint", { count: (plies + 1) / 2 })),
      h(Progress, { search: revealed ? solution : check }),
      outcome &&
        !problem &&
        h(
          Notice,
          { tone: outcome === "wrong" ? "warning" : "good" },
          t(`analysis.tried.${outcome}`, { reply: reply ? instruction(reply, 0) : "" }),
        ),
      h(
        "div",
        { class: "row" },
        h(
          Button,
          { kind: solved ? "primary" : undefined, onClick: onNext },
          t("analysis.nextPuzzle"),
        ),
        h(Button, { icon: "eye", onClick: () => setRevealed(true) }, t("analysis.solution")),
        tried && h(Button, { icon: "undo", onClick: () => setTried(null) }, t("analysis.restart")),
      ),
    ),
  );
}

/**
 * Where the last try leaves the puzzle. A right move is met by the longest defence, and a wrong one
 * is taken back.
 * @param {DovesGame} start
 * @param {number} plies
 * @param {Try | null} tried
 * @param {Analysis | null} answer
 */
function standing(start, plies, tried, answer) {
  if (!tried) return { game: start, left: plies, outcome: null };
  const { after, left } = tried;
  const solved = after.turn ? answer : { game: after, value: null };
  if (!solved) return { game: after, left, outcome: null };
  if (favoured(solved) !== start.turn) return { game: tried.game, left, outcome: "wrong" };
  const { game = after, parts } = answer?.line[0] ?? {};
  return { game, left: left - 2, outcome: game.turn ? "right" : "solved", reply: parts };
}
