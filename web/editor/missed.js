import { h } from "preact";
import { useState } from "preact/hooks";
import { post } from "../api/client.js";
import { said, t } from "../app/i18n.js";
import { describeMove } from "../table/describe.js";
import { Button, Select } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { nameOf, SeatBadge } from "../ui/seats.js";
import { DraftSheet } from "./draft.js";

/** @import { Inference, Problem } from "../api/schema.js" */
/** @import { Table } from "../table/session.js" */

const NOBODY = "nobody";

/**
 * The players make the board match the real one, and the service finds the moves that lead there.
 * @param {{table: Table, onClose: () => void}} props
 */
export function MissedMoves({ table, onClose }) {
  return h(DraftSheet, { table, title: t("table.missed"), onClose, Body });
}

/** @param {{table: Table, draft: import("./draft.js").Draft}} props */
function Body({ table, draft }) {
  const { state } = table;
  const [chosen, choose] = useState("");
  const cells = draft.editing.cellsOf(draft.position);
  const subject = JSON.stringify([cells, chosen, table.playedAt]);
  const { data, error, reload } = useLoad(
    async () => ({ subject, ...(await infer(table, cells, chosen)) }),
    [subject],
  );
  const [answered, setAnswered] = useState({
    subject: "",
    then: /** @type {Inference | null} */ (null),
  });
  const [failed, setFailed] = useState({
    subject: "",
    problem: /** @type {Problem | null} */ (null),
  });
  const current = data?.subject === subject ? data : null;
  const found = answered.subject === subject ? answered.then : current?.found;

  const endingOf = () => (chosen === NOBODY ? draft.editing.ending?.(table.state) : undefined);

  /** @param {Record<string, unknown>} change */
  async function send(change) {
    const problem = await table.send("moves", change);
    if (problem) setFailed({ subject, problem });
    else {
      const ending = endingOf();
      if (ending) await table.move(ending);
      draft.onDone();
    }
  }

  /** @param {Inference} then */
  function onAnswer(then) {
    const moves = then.explanations?.[0].moves;
    if (moves) send({ moves, inferred: true });
    else setAnswered({ subject, then });
  }

  const seats = state.standings.filter(({ left }) => !left).map(({ seat }) => seat);
  return [
    draft.board(found?.cells),
    h(
      "div",
      { class: "editor-foot stack", "data-result": found?.result },
      draft.overtaken || [
        h(Select, {
          label: t("editor.turn"),
          value: chosen || (data?.next ?? state.turn ?? NOBODY),
          options: [
            ...seats.map((seat) => ({ value: seat, label: nameOf(state, seat) })),
            { value: NOBODY, label: t("editor.nobody") },
          ],
          onChange: choose,
        }),
        h(ProblemNotice, { problem: failed.subject === subject ? failed.problem : error }),
        error && h(Button, { onClick: reload }, t("app.retry")),
        found && h(Finding, { key: subject, table, found, ending: endingOf(), onAnswer, send }),
      ],
    ),
  ];
}

/**
 * Unless the players have said who is next, the fewest moves suggest it. With that seat named, the
 * service also weighs moves that left no mark.
 * @param {Table} table
 * @param {Record<string, string>} cells
 * @param {string} chosen
 * @returns {Promise<{found: Inference, next?: string}>}
 */
async function infer({ path, credentials }, cells, chosen) {
  /** @param {string} [next] @returns {Promise<Inference>} */
  const ask = (next) => post(`${path}/infer`, { cells, next }, credentials);
  if (chosen) return { found: await ask(chosen) };
  const fewest = await ask();
  let likeliest = fewest;
  while (likeliest.answers) likeliest = likeliest.answers[0].then;
  if (!likeliest.explanations) return { found: fewest };
  const next = likeliest.explanations[0].turn ?? NOBODY;
  return { found: await ask(next), next };
}

/**
 * @param {object} props
 * @param {Table} props.table
 * @param {Inference} props.found
 * @param {string} [props.ending] the move that ends a game which is said to be over
 * @param {(then: Inference) => void} props.onAnswer
 * @param {(change: Record<string, unknown>) => void} props.send
 */
function Finding({ table, found, ending, onAnswer, send }) {
  const { state } = table;
  const { explanations, answers, text, correction } = found;
  const disabled = table.pending !== null;
  if (explanations) {
    const { parts } = explanations[0];
    return [
      h(
        "ol",
        { class: "hint editor-found" },
        parts.map((move) => h("li", null, describeMove(move, state))),
      ),
      found.otherwise?.text &&
        h("p", { class: "hint" }, t("editor.orIllegal", { why: said(found.otherwise.text) })),
      h(
        Button,
        { kind: "primary", disabled, onClick: () => onAnswer(found) },
        t("editor.enterMoves", { count: parts.length }),
      ),
    ];
  }
  if (!text && ending) {
    return h(
      Button,
      { kind: "primary", disabled, onClick: () => send({ move: ending }) },
      t("editor.score"),
    );
  }
  if (!text) return h("p", { class: "hint" }, t("editor.matchTheTable"));
  if (answers) {
    return [
      h("h3", { role: "status" }, said(text)),
      h(
        "div",
        { class: "editor-answers" },
        answers.map(({ label, seat, then }) =>
          h(
            Button,
            { disabled, onClick: () => onAnswer(then) },
            seat ? h(SeatBadge, { seat, name: nameOf(state, seat) }) : said(label),
          ),
        ),
      ),
    ];
  }
  const referee = table.role === "referee";
  const onClick = () => (correction ? send({ move: correction }) : table.set({ sheet: "correct" }));
  return [
    h(Notice, { tone: "warning" }, said(text), !referee && ` ${t("editor.askReferee")}`),
    referee && h(Button, { icon: "whistle", disabled, onClick }, t("editor.correctInstead")),
  ];
}
