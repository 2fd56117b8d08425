import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { DraftSheet } from "../editor/draft.js";
import { movedOn } from "../table/entry.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { ask } from "../ui/sheet.js";
import { ReasonForm } from "./reason.js";

/** @import { Problem } from "../api/schema.js" */
/** @import { Table } from "../table/session.js" */

export const areas = ["editor"];

/**
 * Makes the screen match the real table, whether or not legal moves lead there.
 * @param {{table: Table, onClose: () => void}} props
 */
export function Correction({ table, onClose }) {
  return h(DraftSheet, { table, title: t("referee.task.correct"), onClose, Body });
}

/** @param {{table: Table, draft: import("../editor/draft.js").Draft}} props */
function Body({ table, draft: { editing, original, position, ...draft } }) {
  const { state, playedAt } = table;
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  const move = editing.correction(original, position);
  const finished = state.status === "finished";

  /** @param {string | undefined} reason */
  async function send(reason) {
    if (!move) return null;
    const reopens = finished && (await table.try(move))?.status === "playing";
    const then = reopens ? await askAboutReopening(editing.scorable) : "play";
    if (!then) return undefined;
    const failure = table.playedAt === playedAt ? await table.move(move, reason) : movedOn();
    setProblem(failure);
    return failure ?? (then === "score" ? table.move("end") : null);
  }

  return [
    finished && h(Notice, { tone: "warning" }, t("referee.isOver")),
    draft.board(problem?.faults?.flatMap(({ cells }) => cells ?? [])),
    h(editing.Counts, {
      game: state,
      position,
      onChange: draft.edit,
      secret: state.options.hideScores && !finished,
    }),
    h(ReasonForm, {
      action: t("referee.confirmCorrect"),
      disabled: !move,
      instead: draft.overtaken,
      send,
      onDone: draft.onDone,
    }),
  ];
}

/**
 * @param {boolean} scorable
 * @returns {Promise<"play" | "score" | null>}
 */
function askAboutReopening(scorable) {
  return ask(t("referee.reopens"), (answer) => [
    scorable &&
      h(Button, { kind: "primary", onClick: () => answer("score") }, t("referee.scoreAgain")),
    h(Button, { onClick: () => answer("play") }, t("referee.reopen")),
  ]);
}
