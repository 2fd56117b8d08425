import { h } from "preact";
import { lazy } from "../app/areas.js";
import { said, t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { messageOf, Notice } from "../ui/notices.js";
import { MissedButton } from "./entry.js";

/** @import { Table } from "./session.js" */

const LetItStand = lazy("referee/allow.js", "LetItStand");

/** These say nothing of the real table having gone another way than the screen. */
const NOT_ABOUT_A_MOVE = ["offline", "pending", "link", "unreachable", "stale-revision"];

/**
 * Why a tap did nothing, and the ways on from there.
 * @param {{table: Table, problem: import("../api/schema.js").Problem,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Refusal({ table, problem, children }) {
  const move = table.refusedMove;
  const onClick = () => table.dismiss();
  return h(
    "div",
    { class: "table-refusal" },
    h(
      "div",
      { "data-testid": "problem", "data-reason": problem.reason },
      h(
        Notice,
        { tone: "error" },
        problem.withoutLine ? said(problem.withoutLine) : messageOf(problem),
      ),
    ),
    h(Button, { kind: "quiet", icon: "close", label: t("table.dismiss"), onClick }),
    h(
      "div",
      { class: "row" },
      !NOT_ABOUT_A_MOVE.includes(problem.reason) && h(MissedButton, { table }),
      children,
      table.role === "referee" && move && h(LetItStand, { key: move, table, move }),
    ),
  );
}

/** @param {{table: Table}} props */
export function ReadOnly({ table: { id, path, state } }) {
  if (!state.readOnly) return null;
  const file = { href: `${path}/record`, download: `nekohato-${id}.txt` };
  return h(
    Notice,
    { tone: "warning" },
    h("p", null, said(state.readOnly.message)),
    h(Button, { icon: "download", ...file }, t("table.saveRecord")),
  );
}
