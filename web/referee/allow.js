import { h } from "preact";
import { t } from "../app/i18n.js";
import { movedOn } from "../table/entry.js";
import { Button } from "../ui/controls.js";
import { messageOf, Notice } from "../ui/notices.js";
import { ask } from "../ui/sheet.js";
import { ReasonForm } from "./reason.js";
import { stopTrial } from "./trial.js";

/** @param {{table: import("../table/session.js").Table, move: string}} props */
export function LetItStand({ table, move }) {
  const action = t("referee.letStand");
  const { playedAt, problem } = table;

  /** @param {string | undefined} reason */
  async function send(reason) {
    if (table.playedAt !== playedAt) return movedOn();
    stopTrial(table);
    return table.move(`allow ${move}`, reason);
  }
  const onClick = () =>
    ask(action, (onDone) => [
      h(Notice, { tone: "warning" }, problem && messageOf(problem)),
      h(ReasonForm, { action, required: true, send, onDone: () => onDone(true) }),
    ]);
  return h(Button, { icon: "whistle", onClick }, action);
}
