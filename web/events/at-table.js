// The event's part of a table's screen.

import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/client.js";
import { said, t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { describeMove } from "../table/describe.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { Sheet } from "../ui/sheet.js";
import { Calls } from "./calls.js";
import { useSummons } from "./own-place.js";
import { Report, Result } from "./result.js";
import { openTables } from "./results.js";
import { useEvent } from "./session.js";
import { TimeLeft } from "./time-left.js";
import { sayResult, whereToSit } from "./words.js";

/** @import { EventTableState, TableState } from "../api/schema.js" */
/** @import { LiveEvent } from "./session.js" */
/** @typedef {import("../table/session.js").Table} Table */

const LAST_MOVES = 4;

/** @param {{table: Table}} props */
export function EventPanel({ table }) {
  const session = useEvent(table.state.event?.id ?? "", table.token);
  const { state, known } = session;
  return state && known ? h(Panel, { table, event: { ...session, state } }) : null;
}

/** @param {{table: Table, event: LiveEvent}} props */
function Panel({ table, event }) {
  const { state, me, isReferee, nameOf, busy } = event;
  const [reporting, setReporting] = useState(false);
  useSummons(event);
  const place = openTables(state).find(({ id }) => id === table.id);
  const own = place?.players[table.state.players.findIndex(({ seat }) => seat === table.role)];
  const seat = me?.seat?.tableId === table.id && me.seat;
  const send = (/** @type {string} */ action) => event.send(`tables/${table.id}/${action}`);
  const close = () => setReporting(false);
  return h(
    "section",
    { class: "card stack event-panel" },
    h(
      "div",
      { class: "spread" },
      h("a", { href: `#/e/${event.id}` }, seat ? whereToSit(seat) : t("events.toEvent")),
      h(TimeLeft, { state }),
    ),
    h(ProblemNotice, { problem: event.problem }),
    isReferee && h(Calls, { event, except: table.id }),
    place && [
      place.result && h(Notice, { tone: "good" }, sayResult(place.players, place.result, nameOf)),
      (own || isReferee) &&
        h(Report, { event, table: place, mayConfirm: isReferee || own !== place.report?.by }),
      place.call && !isReferee && h(Notice, { tone: "warning" }, t("events.called")),
      place.call && isReferee && h(Call, { table, event, place }),
      h(
        "div",
        { class: "row" },
        own &&
          !place.call &&
          h(
            Button,
            { icon: "whistle", disabled: busy, onClick: () => send("call") },
            t("events.call"),
          ),
        own &&
          own === place.call?.by &&
          h(Button, { disabled: busy, onClick: () => send("answer") }, t("events.cancelCall")),
        (isReferee || (own && !place.result && !place.report)) &&
          h(Button, { icon: "flag", onClick: () => setReporting(true) }, t("events.result")),
      ),
      reporting &&
        h(
          Sheet,
          { title: t("events.result"), onClose: close },
          h(ProblemNotice, { problem: event.problem }),
          h(Result, { event, table: place, onDone: close }),
        ),
    ],
  );
}

/** What a referee who has been called needs to know. @param {{table: Table, event: LiveEvent, place: EventTableState}} props */
function Call({ table, event, place }) {
  /** @type {TableState} */
  const game = table.state;
  const { data } = useLoad(
    () => get(`${table.path}/refusals`, { token: event.token }),
    [game.revision],
  );
  const moves = game.events
    .filter(({ kind, parts }) => kind === "move" && parts)
    .slice(-LAST_MOVES);
  /** @type {{message: Record<string, string>}[]} */
  const refusals = data?.refusals.slice(-LAST_MOVES) ?? [];
  /** @param {string} title @param {string[]} lines */
  const list = (title, lines) =>
    lines.length > 0 && [
      h("h3", null, title),
      h(
        "ol",
        null,
        lines.map((line) => h("li", null, line)),
      ),
    ];
  const answer = async () =>
    (await event.send(`tables/${table.id}/answer`)) && go(`#/e/${event.id}`);
  return h(
    "div",
    { class: "stack event-call", ref: reveal },
    h("h2", null, t("events.calledBy", { name: event.nameOf(place.call?.by ?? 0) })),
    list(
      t("events.lastMoves"),
      moves.map(({ parts }) => describeMove(parts, game)),
    ),
    list(
      t("events.refusals"),
      refusals.map(({ message }) => said(message)),
    ),
    h(
      Button,
      { kind: "primary", icon: "check", disabled: event.busy, onClick: answer },
      t("events.answered"),
    ),
  );
}

/** @param {Element | null} element */
function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}
