import { h } from "preact";
import { useState } from "preact/hooks";
import { listOf, t } from "../app/i18n.js";
import { describeMove } from "../table/describe.js";
import { enter } from "../table/entry.js";
import { Button, TextField } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { nameOf, SeatBadge } from "../ui/seats.js";

/** @import { Game, TableState } from "../api/schema.js" */
/** @import { Table } from "../table/session.js" */

/** @type {WeakMap<Game, string>} the move that each preview shows */
const triedMoves = new WeakMap();

/** From now on, moves on this phone's board are asked about and not played. @param {Table} table */
export function startTrial(table) {
  /** @param {string} move */
  async function divert(move) {
    const { playedAt } = table;
    table.set({ preview: null, problem: null, refusedMove: null });
    const preview = await table.try(move);
    if (!preview || table.divert !== divert || table.playedAt !== playedAt) return;
    triedMoves.set(preview, move);
    table.set({ preview });
  }
  table.set({ divert });
}

/** @param {Table} table */
export function stopTrial(table) {
  table.set({ divert: null, preview: null, problem: null, refusedMove: null });
}

/** @param {{table: Table}} props */
export function Trial({ table }) {
  const { preview, state } = table;
  const move = preview && triedMoves.get(preview);
  function play() {
    stopTrial(table);
    if (move) table.move(move);
  }
  return h(
    "section",
    { class: "card stack referee-trial trial", "aria-label": t("referee.try") },
    h(
      "div",
      { class: "spread" },
      h("p", null, h("b", null, t("referee.trying")), " ", !preview && t("referee.tryHint")),
      h(Button, { onClick: () => stopTrial(table) }, t("referee.stopTrying")),
    ),
    preview && move
      ? [
          h(Verdict, { state, preview, secret: hidesScores(table) }),
          h(
            "div",
            { class: "row end" },
            h(Button, { onClick: () => table.set({ preview: null }) }, t("referee.tryAnother")),
            table.mayMove(state.turn) &&
              h(Button, { kind: "primary", onClick: play }, t("referee.playIt")),
          ),
        ]
      : h(TypedMove, { table }),
  );
}

/** @param {Table} table */
const hidesScores = ({ state }) => state.options.hideScores;

/** @param {{state: TableState, preview: Game, secret: boolean}} props */
function Verdict({ state, preview, secret }) {
  const winners = listOf(preview.winners.map((seat) => nameOf(preview, seat)));
  return h(
    Notice,
    { tone: "good" },
    h(
      "p",
      null,
      h("b", null, t("referee.legal")),
      " ",
      preview.last && describeMove(preview.last, state),
    ),
    !secret && state.standings[0].points !== null && scoreChanges(state, preview),
    !secret &&
      preview.status === "finished" &&
      h("p", null, winners ? t("referee.wouldWin", { winners }) : t("referee.wouldDraw")),
  );
}

/** @param {Game} before @param {Game} after */
function scoreChanges(before, after) {
  const changes = after.standings
    .map(({ seat, points }, index) => ({
      seat,
      name: nameOf(after, seat),
      score: points ?? 0,
      was: before.standings[index].points ?? 0,
    }))
    .filter(({ score, was }) => score !== was);
  if (changes.length === 0) return h("p", null, t("referee.noScoreChange"));
  return h(
    "ul",
    { class: "plain trial-scores" },
    changes.map(({ seat, name, score, was }) =>
      h(
        "li",
        { class: "spread" },
        h(SeatBadge, { seat, name }),
        h("b", null, `${was} → ${score} (${score > was ? "+" : "−"}${Math.abs(score - was)})`),
      ),
    ),
  );
}

/** For a move that the board does not offer. @param {{table: Table}} props */
function TypedMove({ table }) {
  const [move, setMove] = useState("");
  const { legal } = table.state;
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    enter(table, move.normalize("NFKC").trim());
  }
  return h(
    "details",
    null,
    h("summary", null, t("referee.typeMove")),
    h(
      "form",
      { class: "trial-typed", onSubmit },
      h(TextField, {
        label: t("referee.move"),
        value: move,
        onChange: setMove,
        placeholder: legal[0],
        autocapitalize: "none",
        spellcheck: false,
      }),
      h(Button, { type: "submit", disabled: !move.trim() }, t("referee.check")),
    ),
  );
}
