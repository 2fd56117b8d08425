import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { describeMove } from "../table/describe.js";
import { Button, Choice } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { nameOf, SeatBadge } from "../ui/seats.js";
import { RulingLog } from "./log.js";
import { ReasonForm } from "./reason.js";
import { TimerOptions } from "./timers.js";
import { startTrial } from "./trial.js";

/** @import { MoveParts, Problem } from "../api/schema.js" */
/** @typedef {{table: import("../table/session.js").Table, close: () => void}} PanelProps */

/** @type {Record<string, import("preact").FunctionComponent<PanelProps>>} */
const TASKS = { leave: Leave, end: End };

/** @param {PanelProps} props */
export function RefereePanel({ table, close }) {
  const [task, setTask] = useState("");
  if (!task) return h(Menu, { table, close, onTask: setTask });
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      h(Button, {
        icon: "back",
        label: t("app.back"),
        autofocus: true,
        onClick: () => setTask(""),
      }),
      h("h3", null, t(`referee.task.${task}`)),
    ),
    h(TASKS[task], { table, close }),
  );
}

/** @param {PanelProps & {onTask: (task: string) => void}} props */
function Menu({ table, close, onTask }) {
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  const { state } = table;
  const playing = state.status === "playing";
  const described = (/** @type {MoveParts | null} */ move) => move && describeMove(move, state);
  /** @param {string} action @param {object} [fields] */
  async function send(action, fields) {
    setProblem(table.isReady() ? await table.send(action, fields) : table.problem);
  }
  /** @param {string} task @param {import("../ui/icons.js").IconName} icon @param {boolean} possible */
  const taskTile = (task, icon, possible) =>
    h(Tile, {
      icon,
      title: t(`referee.task.${task}`),
      text: t(`referee.about.${task}`),
      disabled: !possible,
      onClick: () => (task in TASKS ? onTask(task) : table.set({ sheet: task })),
    });
  const signIn = () => withPin(() => table.checkRole());
  const tryTile = h(Tile, {
    icon: "bulb",
    title: t("referee.try"),
    text: t("referee.about.try"),
    disabled: !playing,
    onClick() {
      startTrial(table);
      close();
    },
  });
  if (table.role !== "referee") {
    return [
      tryTile,
      h("p", { class: "hint" }, t("referee.notReferee")),
      !state.event && !state.readOnly && h(Button, { onClick: signIn }, t("referee.withPin")),
      h(RulingLog, { table }),
    ];
  }
  return [
    h(
      "div",
      { class: "referee-tiles" },
      h(Tile, {
        icon: "undo",
        title: t("referee.undo"),
        text: described(state.last),
        disabled: !state.lastMove,
        onClick: () => send("undo"),
      }),
      h(Tile, {
        icon: "redo",
        title: t("referee.redo"),
        text: described(state.redoParts),
        disabled: !state.redo,
        onClick: () => send("redo"),
      }),
      tryTile,
      taskTile("correct", "edit", state.status !== "setup"),
      taskTile("leave", "minus", playing),
      taskTile("end", "flag", playing),
    ),
    h(ProblemNotice, { problem }),
    state.status !== "finished" && h(TimerOptions, { table, send }),
    h(RulingLog, { table }),
  ];
}

/**
 * @param {{icon: import("../ui/icons.js").IconName, title: string, text: string | null,
 *   disabled: boolean, onClick: () => void}} props
 */
function Tile({ icon, title, text, disabled, onClick }) {
  return h(
    Button,
    { class: "referee-tile", disabled, onClick },
    h("span", null, h(Icon, { name: icon }), title),
    h("small", { class: "hint" }, text),
  );
}

/** @param {PanelProps} props */
function Leave({ table, close }) {
  const [seat, setSeat] = useState("");
  const { state } = table;
  const present = state.standings.filter(({ left }) => !left);
  return [
    h(Choice, {
      label: t("referee.whoLeaves"),
      hint: gameOf(state).explain("leave"),
      value: seat,
      options: present.map(({ seat }) => ({
        value: seat,
        label: h(SeatBadge, { seat, name: nameOf(state, seat) }),
      })),
      onChange: setSeat,
    }),
    h(ReasonForm, {
      action: t("referee.confirmLeave"),
      disabled: !seat,
      send: (reason) => table.move(`leave ${seat}`, reason),
      onDone: close,
    }),
  ];
}

/** @param {PanelProps} props */
function End({ table, close }) {
  return [
    h("p", null, gameOf(table.state).explain("end")),
    h(ReasonForm, {
      action: t("referee.confirmEnd"),
      send: (reason) => table.move("end", reason),
      onDone: close,
    }),
  ];
}
