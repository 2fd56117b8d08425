import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Select } from "../ui/controls.js";

const TURN_SECONDS = [0, 15, 30, 45, 60, 90, 120, 180, 300];
const CLOCK_SECONDS = [0, 60, 180, 300, 600, 900, 1200, 1800, 3600];
const INCREMENT_SECONDS = [0, 1, 2, 3, 5, 10, 15, 30];
const STARTS = ["first-move", "referee", "now"];

/** @param {number} seconds */
function spanOf(seconds) {
  if (seconds === 0) return t("referee.off");
  return seconds % 60
    ? t("referee.seconds", { count: seconds })
    : t("referee.minutes", { count: seconds / 60 });
}

/** @param {{table: import("../table/session.js").Table, send: (action: string, fields: object) => void}} props */
export function TimerOptions({ table: { state }, send }) {
  const timed = state.options.turnSeconds + state.options.clockSeconds > 0;
  const [wanted, want] = useState(STARTS[0]);
  const clockStart = timed ? state.options.clockStart : wanted;

  /** @param {"turnSeconds" | "clockSeconds" | "incrementSeconds"} option @param {number[]} offered */
  function select(option, offered) {
    const spans = [...new Set([...offered, state.options[option]])].sort((a, b) => a - b);
    return h(Select, {
      label: t(`referee.option.${option}`),
      value: `${state.options[option]}`,
      options: spans.map((seconds) => ({ value: `${seconds}`, label: spanOf(seconds) })),
      onChange: (seconds) =>
        send("options", { options: { [option]: Number(seconds), clockStart } }),
    });
  }
  return h(
    "div",
    { class: "referee-timers" },
    select("turnSeconds", TURN_SECONDS),
    gameOf(state).chessClock && select("clockSeconds", CLOCK_SECONDS),
    state.options.clockSeconds > 0 && select("incrementSeconds", INCREMENT_SECONDS),
    (!timed || state.clocks.waiting) &&
      h(Select, {
        label: t("referee.option.clockStart"),
        value: clockStart,
        options: STARTS.map((value) => ({ value, label: t(`referee.start.${value}`) })),
        onChange: (value) =>
          timed ? send("options", { options: { clockStart: value } }) : want(value),
      }),
  );
}
