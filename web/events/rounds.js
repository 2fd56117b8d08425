import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/client.js";
import { listOf, t } from "../app/i18n.js";
import { Button, Select } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ProblemNotice } from "../ui/notices.js";
import { SeatBadge } from "../ui/seats.js";
import { Sheet } from "../ui/sheet.js";
import { Result } from "./result.js";
import { openTables, winnersOf } from "./results.js";

/** @import { EventRound, EventTableState } from "../api/schema.js" */
/** @import { LiveEvent } from "./session.js" */

/** The numbered tables of a round, the latest unless another is chosen. @param {{event: LiveEvent}} props */
export function Rounds({ event }) {
  const { state, nameOf } = event;
  const latest = state.round?.number ?? 0;
  const [chosen, choose] = useState({ latest, number: latest });
  const number = chosen.latest === latest ? chosen.number : latest;
  const [openId, setOpenId] = useState("");
  const { data } = useLoad(
    () => (number < latest ? get(`${event.path}/rounds`) : null),
    [number, state],
  );
  if (!state.round) return h("p", { class: "hint" }, t("events.noRound"));

  /** @type {EventRound | undefined} */
  const round = number < latest ? data?.rounds[number - 1] : state.round;
  const tables = number < latest ? (round?.tables ?? []) : openTables(state);
  const open = tables.find(({ id }) => id === openId);
  const onTap = event.isReferee ? setOpenId : event.open;
  return [
    h("h3", { class: "event-printed" }, t("events.round", { round: number })),
    h(
      "ul",
      { class: "plain event-rows" },
      tables.map((table) =>
        h(Row, { key: table.id, event, table, earlier: table.round < number, onTap }),
      ),
    ),
    round &&
      round.byes.length > 0 &&
      h("p", null, t("events.byes", { names: listOf(round.byes.map(nameOf)) })),
    h(
      "div",
      { class: "stack unprinted" },
      latest > 1 &&
        h(Select, {
          label: t("events.otherRound"),
          value: `${number}`,
          options: Array.from({ length: latest }, (_, index) => ({
            value: `${index + 1}`,
            label: t("events.round", { round: index + 1 }),
          })),
          onChange: (value) => choose({ latest, number: Number(value) }),
        }),
      h(Button, { kind: "quiet", onClick: () => print() }, t("events.print")),
    ),
    open &&
      h(
        Sheet,
        {
          title: t("events.tableOf", { round: open.round, table: open.number }),
          onClose: () => setOpenId(""),
        },
        h(ProblemNotice, { problem: event.problem }),
        h(Result, { event, table: open, onDone: () => setOpenId("") }),
        h(Button, { icon: "eye", onClick: () => event.open(open.id) }, t("events.openTable")),
      ),
  ];
}

/** @param {{event: LiveEvent, table: EventTableState, earlier: boolean, onTap: (id: string) => void}} props */
function Row({ event: { state, nameOf }, table, earlier, onTap }) {
  const winners = table.result ? winnersOf(table.players, table.result) : [];
  /** @param {number} player @param {number} index */
  const seat = (player, index) =>
    h(
      "span",
      { class: "event-seat", "data-forfeit": table.result?.forfeits.includes(player) },
      h(SeatBadge, { seat: state.seats[index] ?? `${index + 1}P`, name: nameOf(player) }),
      winners.includes(player) &&
        h("span", { role: "img", "aria-label": t("app.winner") }, h(Icon, { name: "crown" })),
      table.result?.scores[index],
    );
  const drawn =
    table.state === "finished" && winners.length === 0 && !table.result?.forfeits.length;
  return h(
    "li",
    null,
    h(
      "button",
      {
        class: "event-row",
        "data-table": table.id,
        "data-state": table.state,
        onClick: () => onTap(table.id),
      },
      h("b", { class: "event-number" }, table.number),
      h(
        "span",
        null,
        earlier && h("small", null, t("events.round", { round: table.round })),
        table.players.map(seat),
      ),
      h(
        "small",
        { class: "event-state unprinted" },
        drawn ? t("events.draw") : t(`events.state.${table.state}`),
      ),
    ),
  );
}
