import { h } from "preact";
import { lazy } from "../app/areas.js";
import { classes } from "../ui/controls.js";
import { Banner } from "./banner.js";
import { useChime } from "./chime.js";
import { News, useAnnouncements } from "./news.js";
import { ReadOnly, Refusal } from "./refusal.js";
import { Tools } from "./tools.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "./session.js" */

const AfterGame = lazy("history/after.js", "AfterGame");
const CameraStatus = lazy("camera/status.js", "CameraStatus");
const Clocks = lazy("referee/clocks.js", "Clocks");
const DicePad = lazy("table/dice-pad.js", "DicePad");
const DiceSetup = lazy("dice/setup.js", "DiceSetup");
const EventPanel = lazy("events/at-table.js", "EventPanel");
const LocalAddress = lazy("table/local-address.js", "LocalAddress");
const PhotoRoll = lazy("camera/photo.js", "PhotoRoll");
const RulingLog = lazy("referee/log.js", "RulingLog");
const Trial = lazy("referee/trial.js", "Trial");

const RULINGS = ["ruling", "undo", "redo", "takeback"];

/**
 * The table screen of any game. Nothing above the board changes its height during play, so that the
 * board never moves under a finger.
 * @param {object} props
 * @param {Table} props.table
 * @param {ComponentChildren} props.board
 * @param {() => void} props.onTurn
 * @param {string[]} props.prompts what the players' hands must do now
 * @param {ComponentChildren} [props.scores] stay in view with the board
 * @param {ComponentChildren} [props.step] the second half of a move
 * @param {ComponentChildren} [props.urgent] stays in view until it is dealt with
 * @param {ComponentChildren} [props.actions] what begins a move off the board
 * @param {ComponentChildren} [props.otherwise] a further way on from a refusal
 * @param {ComponentChildren} [props.tip]
 * @param {ComponentChildren} [props.tools]
 * @param {ComponentChildren} [props.children]
 */
export function Layout({ table, board, onTurn, prompts, scores, step, urgent, ...rest }) {
  const { state, problem } = table;
  const { game, status, options } = state;
  const timed = status === "playing" && options.turnSeconds + options.clockSeconds > 0;
  const rolling = status === "setup" && table.role !== null;
  const afloat = step || problem || rolling || urgent || state.camera?.text;
  useAnnouncements(table, prompts);
  useChime(table);
  return h(
    "div",
    {
      class: `table ${game}`,
      "data-table": table.id,
      "data-revision": state.revision,
      "data-status": status,
      "data-role": table.role,
      "data-ready": String(table.connected && !table.pending),
      "data-transport": table.transport,
    },
    h(Banner, { table, onTurn }),
    h("div", { class: "table-board" }, board),
    h(
      "div",
      { class: "table-status stack" },
      h(ReadOnly, { table }),
      timed && h(Clocks, { table }),
      scores,
    ),
    h(
      "div",
      { class: classes("table-entry stack", afloat && "afloat") },
      state.camera && h(CameraStatus, { table }),
      problem && h(Refusal, { table, problem }, rest.otherwise),
      table.divert && h(Trial, { table }),
      rolling && h(DicePad, { table, prompts }),
      !problem && (step || urgent),
    ),
    h(
      "div",
      { class: "table-rest stack" },
      !step &&
        h(News, { table, prompts: rolling ? [] : prompts, actions: rest.actions, tip: rest.tip }),
      status === "setup" && h(DiceSetup, { table }),
      rolling && h(PhotoRoll, { table }),
      state.event && h(EventPanel, { table }),
      table.transport && table.transport !== "socket" && h(LocalAddress, { table }),
      rest.children,
      status === "finished" && h(AfterGame, { table }),
      state.events.some(({ kind }) => RULINGS.includes(kind)) && h(RulingLog, { table }),
      h(Tools, { table }, rest.tools),
    ),
  );
}
