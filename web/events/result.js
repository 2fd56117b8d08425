// Giving a table's result with no moves. A referee's stands at once, and a player's once confirmed.

import { h } from "preact";
import { useState } from "preact/hooks";
import { keepToken } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { Button, Stepper } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { placesFrom } from "./results.js";
import { sayResult } from "./words.js";

/** @import { EventTableState } from "../api/schema.js" */
/** @import { LiveEvent } from "./session.js" */

/** @param {{event: LiveEvent, table: EventTableState, onDone: () => void}} props */
export function Result({ event, table, onDone }) {
  const { state, nameOf, isReferee, busy } = event;
  const { players, result } = table;
  /** @param {string} action @param {object} [fields] */
  const send = async (action, fields) =>
    (await event.send(`tables/${table.id}/${action}`, fields)) && onDone();
  /** @param {string} label @param {object} fields */
  const choice = (label, fields) =>
    h(Button, { disabled: busy, onClick: () => send("result", fields) }, label);
  const won = (/** @type {number} */ winner) =>
    choice(t("events.won", { names: nameOf(winner) }), {
      places: players.map((player) => (player === winner ? 1 : 2)),
    });
  const pods = state.settings.format === "tables";
  const copy = new URLSearchParams({ event: event.id, table: table.id });
  const allowCopy = () => isReferee && keepToken(table.id, event.token);
  return h(
    "div",
    { class: "stack event-result" },
    result && h(Notice, { tone: "good" }, sayResult(players, result, nameOf)),
    isReferee && h(Report, { event, table, mayConfirm: true, onDone }),
    players.map(won),
    !pods && choice(t("events.draw"), { places: [1, 1] }),
    pods && h(Scores, { event, table, onSend: (fields) => send("result", fields) }),
    h(
      Button,
      { icon: "camera", href: `#/score/${state.settings.game}?${copy}`, onClick: allowCopy },
      t("events.fromBoard"),
    ),
    !pods &&
      h(
        "details",
        null,
        h("summary", null, t("events.forfeit")),
        h(
          "div",
          { class: "stack" },
          players.map((player) =>
            choice(t("events.forfeited", { names: nameOf(player) }), { forfeits: [player] }),
          ),
          choice(t("events.nobodyCame"), { forfeits: players }),
        ),
      ),
    isReferee &&
      result &&
      result.source !== "game" &&
      h(Button, { icon: "undo", onClick: () => send("reopen") }, t("events.reopen")),
  );
}

/**
 * A player's report that waits for somebody else's word.
 * @param {{event: LiveEvent, table: EventTableState, mayConfirm: boolean, onDone?: () => void}} props
 */
export function Report({ event, table: { id, players, report }, mayConfirm, onDone }) {
  if (!report) return null;
  const { nameOf, busy } = event;
  const answer = (/** @type {boolean} */ accept) => async () =>
    (await event.send(`tables/${id}/confirm`, { report: report.id, accept })) &&
    accept &&
    onDone?.();
  const scores = report.result.scores.map((score, seat) => `${nameOf(players[seat])} ${score}`);
  return h(
    Notice,
    { tone: "warning" },
    h(
      "p",
      null,
      t("events.reports", {
        name: nameOf(report.by),
        result: sayResult(players, report.result, nameOf),
      }),
    ),
    scores.length > 0 && h("p", null, scores.join(" · ")),
    !mayConfirm && h("p", null, t("events.awaitsConfirmation")),
    h(
      "div",
      { class: "row" },
      mayConfirm &&
        h(Button, { kind: "primary", disabled: busy, onClick: answer(true) }, t("events.confirm")),
      h(Button, { disabled: busy, onClick: answer(false) }, t("events.reject")),
    ),
  );
}

/** @param {{event: LiveEvent, table: EventTableState, onSend: (fields: object) => void}} props */
function Scores({ event: { nameOf, busy }, table: { players, result }, onSend }) {
  const [scores, setScores] = useState(players.map((_, seat) => result?.scores[seat] ?? 0));
  const [forfeits, setForfeits] = useState(result?.forfeits ?? []);
  const toggle = (/** @type {number} */ player) =>
    setForfeits(players.filter((each) => forfeits.includes(each) !== (each === player)));
  const places = placesFrom(
    scores.map((score, seat) => (forfeits.includes(players[seat]) ? -1 : score)),
  );
  return h(
    "details",
    null,
    h("summary", null, t("events.allScores")),
    h(
      "div",
      { class: "stack" },
      players.map((player, seat) =>
        h(
          "div",
          { class: "event-score" },
          h(Stepper, {
            label: nameOf(player),
            value: scores[seat],
            step: 10,
            onChange: (score) => setScores(scores.map((old, at) => (at === seat ? score : old))),
          }),
          h(
            Button,
            { "aria-pressed": forfeits.includes(player), onClick: () => toggle(player) },
            t("events.forfeit"),
          ),
        ),
      ),
      h(
        Button,
        { kind: "primary", disabled: busy, onClick: () => onSend({ places, scores, forfeits }) },
        t("events.report"),
      ),
    ),
  );
}
