import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button, classes } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { nameOf, SeatBadge } from "../ui/seats.js";

/** @import { TableState } from "../api/schema.js" */

const TICK_MILLIS = 200;
const HURRY_MILLIS = 10_000;

/** @type {WeakMap<object, number>} the host's clock and this phone's need not agree */
const arrivals = new WeakMap();

/** @param {TableState} state */
function millisSinceSent({ clocks }) {
  const now = performance.now();
  if (!arrivals.has(clocks)) arrivals.set(clocks, now);
  return clocks.running ? now - (arrivals.get(clocks) ?? now) : 0;
}

/** @param {number} millis */
function minutesAndSeconds(millis) {
  const seconds = Math.ceil(Math.max(0, millis) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {TableState} state */
const isTimed = ({ options, clocks }) =>
  options.turnSeconds > 0 || Object.keys(clocks.leftMillis).length > 0;

/** @param {{table: import("../table/session.js").Table}} props */
export function Clocks({ table }) {
  return h(ClockFaces, {
    state: table.state,
    send: table.role === "referee" ? (action, fields) => table.send(action, fields) : undefined,
  });
}

/**
 * The turn timer and the chess clock. Running out ends nothing until the referee calls time.
 * @param {{state: TableState, send?: (action: string, fields: object) => unknown}} props
 */
export function ClockFaces({ state, send }) {
  const { options, clocks, turn } = state;
  const shown = isTimed(state) && state.status === "playing";
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = shown && clocks.running ? setInterval(() => redraw({}), TICK_MILLIS) : 0;
    return () => clearInterval(timer);
  }, [shown, clocks.running]);
  if (!shown) return null;

  const elapsed = millisSinceSent(state);
  const sides = state.players
    .filter(({ seat }) => seat in clocks.leftMillis)
    .map(({ seat }) => ({ seat, left: clocks.leftMillis[seat] - (seat === turn ? elapsed : 0) }));
  const { paused } = options;
  return h(
    "div",
    { class: "referee-clocks clocks" },
    options.turnSeconds > 0 &&
      h(Face, {
        mark: h(Icon, { name: "clock" }),
        label: t("referee.option.turnSeconds"),
        left: options.turnSeconds * 1000 - clocks.turnMillis - elapsed,
        ticking: clocks.running,
      }),
    sides.map(({ seat, left }) =>
      h(Face, {
        mark: h(SeatBadge, { seat }),
        label: t("referee.clockOf", { name: nameOf(state, seat) }),
        left,
        ticking: clocks.running && seat === turn,
        flagged: clocks.flagged.includes(seat),
      }),
    ),
    paused && h("span", { class: "hint" }, t("referee.paused")),
    clocks.waiting && h("span", { class: "hint" }, t(`referee.start.${options.clockStart}`)),
    send &&
      clocks.waiting &&
      h(Button, {
        icon: "play",
        label: t("referee.startClocks"),
        caption: t("referee.startBriefly"),
        onClick: () => send("options", { options: { clockStart: "now" } }),
      }),
    send &&
      !clocks.waiting &&
      h(Button, {
        caption: t(paused ? "referee.resumeBriefly" : "referee.pauseBriefly"),
        icon: paused ? "play" : "pause",
        label: t(paused ? "referee.resume" : "referee.pause"),
        onClick: () => send("options", { options: { paused: !paused } }),
      }),
    send &&
      sides
        .filter(({ seat, left }) => left <= 0 || clocks.flagged.includes(seat))
        .map(({ seat }) =>
          h(
            Button,
            {
              kind: "danger",
              icon: "flag",
              onClick: () => send("moves", { move: `timeout ${seat}` }),
            },
            t("referee.callTime", { name: nameOf(state, seat) }),
          ),
        ),
  );
}

/** @param {{mark: import("preact").ComponentChild, label: string, left: number, ticking: boolean,
 *   flagged?: boolean}} props */
function Face({ mark, label, left, ticking, flagged }) {
  const over = left <= 0;
  useEffect(() => {
    if (over) announce(`${label}: ${t("referee.timeUp")}`);
  }, [over]);
  const hurry = flagged || left < HURRY_MILLIS;
  return h(
    "span",
    {
      class: classes("clock", ticking && "ticking", hurry && "hurry"),
      role: "timer",
      "aria-label": label,
    },
    mark,
    over ? t("referee.timeUp") : minutesAndSeconds(left),
    flagged &&
      h("span", { role: "img", "aria-label": t("referee.flagFell") }, h(Icon, { name: "flag" })),
  );
}
