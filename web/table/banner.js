import { h } from "preact";
import { t } from "../app/i18n.js";
import { shortened } from "../app/text.js";
import { gameOf } from "../games/index.js";
import { Button, classes } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { nameOf, SeatBadge, seatColour } from "../ui/seats.js";
import { headline } from "./describe.js";

/** @import { Table } from "./session.js" */

const NAME = "\0";
const WINNER_WIDTH = 20;
const CONFETTI = 24;

/** @param {{table: Table, onTurn: () => void}} props */
export function Banner({ table, onTurn }) {
  const { state } = table;
  const finished = state.status === "finished";
  const won = finished && state.winners.length > 0;
  const briefly = (/** @type {string} */ each) => shortened(nameOf(state, each), WINNER_WIDTH);
  const seat = state.status === "setup" ? gameOf(state).setUp(state).seat : state.turn;
  return h(
    "div",
    {
      class: classes("table-banner", won && "won"),
      style: { "--seat": seat ? seatColour(seat) : undefined },
    },
    seat ? h(SeatBadge, { seat }) : h(Icon, { name: won ? "crown" : finished ? "flag" : "dice" }),
    seat ? h(NameAndVerb, { state, seat }) : h("h2", null, headline(state, briefly)),
    seat && seat === table.role && h("strong", { class: "you" }, t("table.you")),
    h("div", { class: "table-signal", role: "status" }, signal(table)),
    h(Button, {
      kind: "quiet",
      icon: "turn",
      label: t("table.turnBoard"),
      caption: t("table.turnBoardBriefly"),
      "data-repeat": true,
      onClick: onTurn,
    }),
    won && h(Confetti, null),
  );
}

/**
 * A long name takes one line, and leaves the other to the verb.
 * @param {{state: Table["state"], seat: string}} props
 */
function NameAndVerb({ state, seat }) {
  const [before, after] = headline(state, () => NAME).split(NAME);
  return h(
    "h2",
    { class: "named" },
    before && h("span", null, before),
    h("bdi", null, nameOf(state, seat)),
    after && h("span", null, after),
  );
}

function Confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", {
      style: {
        left: `${((index + 0.5) * 100) / CONFETTI}%`,
        background: seatColour(`${index + 1}`),
        animationDelay: `${(index * 370) % 900}ms`,
      },
    });
  const pieces = Array.from({ length: CONFETTI }, piece);
  return h("div", { class: "table-confetti", "aria-hidden": true }, pieces);
}

/** @param {Table} table */
function signal({ connected, pending }) {
  return [
    !connected && h("span", { key: 0, "data-testid": "connection" }, t("table.reconnecting")),
    pending &&
      h(
        "span",
        { key: 1, "data-testid": "pending" },
        t(connected ? "app.sending" : "table.waitsToBeSent"),
      ),
  ];
}
