import { h } from "preact";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { nameOf } from "../ui/seats.js";

/** @import { Table } from "./session.js" */

/**
 * A player takes back their own last move. The referee goes on, move by move.
 * @param {{table: Table}} props
 */
export function TakeBack({ table }) {
  const action = actionOf(table);
  if (!action) return null;
  const onClick = () => table.isReady() && table.send(action);
  return h(Button, { class: "take-back", icon: "undo", onClick }, t("table.takeBack"));
}

/** @param {Table} table */
function actionOf({ state, role, divert }) {
  if (!role || divert || !state.last) return null;
  if (role === "referee") return state.takeBack ? "takeback" : "undo";
  if (!state.takeBack || state.takeBackAsked) return null;
  if (state.event) return state.status === "finished" ? null : "takeback";
  if (role === "player" && state.takeBack === "camera") return "takeback";
  return [state.takeBack, state.last.seat].includes(role) ? "takeback" : null;
}

/** At an event's table, a take-back waits for consent. @param {{table: Table}} props */
export function TakeBackRequest({ table }) {
  const asker = table.state.takeBackAsked;
  if (!asker) return null;
  if (asker === table.role) return h(Notice, null, t("table.takeBackWaits"));
  /** @param {boolean} accept */
  const answer = (accept) =>
    h(
      Button,
      { onClick: () => table.send("takeback/answer", { accept }) },
      t(accept ? "table.allowTakeBack" : "table.refuseTakeBack"),
    );
  return h(
    Notice,
    { tone: "warning" },
    h("p", null, t("table.takeBackAsked", { name: nameOf(table.state, asker) })),
    table.role && h("div", { class: "row" }, answer(true), answer(false)),
  );
}
