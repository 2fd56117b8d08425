import { h } from "preact";

import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { ask } from "../ui/sheet.js";
import { Banner } from "./banner.js";
import { DicePad } from "./dice-pad.js";
import { News } from "./news.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "./session.js" */

const AfterGame = lazy("history/after.js", "AfterGame");
const Clocks = lazy("referee/clocks.js", "Clocks");
const DiceSetup = lazy("dice/setup.js", "DiceSetup");
const DovesHelp = lazy("games/doves/analysis/help.js", "DovesHelp");
const LetItStand = lazy("referee/allow.js", "LetItStand");
const PhotoRoll = lazy("camera/photo.js", "PhotoRoll");
const RulingLog = lazy("referee/log.js", "RulingLog");
const RulesInForce = lazy("start/house-rules.js", "RulesInForce");
const Trial = lazy("referee/trial.js", "Trial");

const RULINGS = ["ruling", "undo", "redo", "takeback"];

/**
 * The table screen of either game. Nothing above the board changes its height, so that the board
 * never moves under a finger.
 * @param {object} props
 * @param {Table} props.table
 * @param {ComponentChildren} props.board
 * @param {() => void} props.onTurn
 * @param {ComponentChildren} [props.step] the second half of a move
 * @param {ComponentChildren} [props.actions] what begins a move off the board
 * @param {ComponentChildren} [props.summary]
 * @param {ComponentChildren} [props.tools]
 */
export function Layout({ table, board, onTurn, step, actions, summary, tools }) {
  const { state, refusedMove: move } = table;
  const { game, status, options } = state;
  const timed = status === "playing" && options.turnSeconds + options.clockSeconds > 0;
  const rolling = status === "setup" && table.role !== null;
  return h(
    "div",
    {
      class: `table ${game}`,
      "data-table": table.id,
      "data-revision": state.revision,
      "data-status": status,
      "data-role": table.role,
      "data-ready": String(table.connected && !table.pending),
    },
    h(Banner, { table, onTurn }),
    h("div", { class: "table-board" }, board),
    h(
      "div",
      { class: "table-entry stack" },
      timed && h(Clocks, { table }),
      table.problem && h(Trouble, { problem: table.problem, onClose: () => table.dismiss() }),
      table.role === "referee" && move && h(LetItStand, { key: move, table, move }),
      table.divert && h(Trial, { table }),
      step || h(News, { table, actions }),
      status === "setup" && h(DiceSetup, { table }),
      rolling && h(DicePad, { table }),
    ),
    h(
      "div",
      { class: "table-rest stack" },
      rolling && h(PhotoRoll, { table }),
      game === "doves" && status !== "setup" && h(DovesHelp, { table }),
      summary,
      status === "finished" && h(AfterGame, { table }),
      state.events.some(({ kind }) => RULINGS.includes(kind)) && h(RulingLog, { table }),
      h(
        "div",
        { class: "row table-tools" },
        h(RulesButton, { state }),
        status === "playing" &&
          state.moveCount > 0 &&
          !options.hideScores &&
          h(
            Button,
            { kind: "quiet", icon: "clock", href: `#/history/${table.id}` },
            t("table.movesSoFar"),
          ),
        tools,
      ),
    ),
  );
}

/** @param {{problem: import("../api/types.js").Problem, onClose: () => void}} props */
function Trouble({ problem, onClose }) {
  return h(
    "div",
    { class: "trouble", "data-testid": "problem", "data-reason": problem.reason },
    h(Notice, { tone: "error" }, problem.message),
    h(Button, { kind: "quiet", icon: "close", label: t("table.dismiss"), onClick: onClose }),
  );
}

/** @param {{state: Table["state"]}} props */
function RulesButton({ state: { id, game, rules } }) {
  const onClick = () =>
    ask(t("table.ourRules"), () => [
      h(RulesInForce, { rules }),
      h(Button, { icon: "book", href: `#/rules/${game}?table=${id}` }, t("table.howToPlay")),
    ]);
  return h(Button, { kind: "quiet", icon: "book", onClick }, t("table.rules"));
}
