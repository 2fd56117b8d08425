import { h } from "preact";
import { t } from "../app/i18n.js";
import { describeMoves } from "../table/describe.js";
import { Icon } from "../ui/icons.js";
import { nameOf } from "../ui/seats.js";

/** @import { Activity, TableState } from "../api/schema.js" */

/** @type {Partial<Record<Activity["kind"], import("../ui/icons.js").IconName>>} */
const ICONS = {
  undo: "undo",
  takeback: "undo",
  redo: "redo",
  ruling: "whistle",
  revoke: "share",
  recover: "whistle",
};

/** Newest first. @param {TableState} state */
const interventionsOf = ({ events }) => events.filter(({ kind }) => kind in ICONS).reverse();

/** Who undid or corrected what: the latest in view, and the rest behind it. @param {{table: {state: TableState}}} props */
export function RulingLog({ table: { state } }) {
  const [latest, ...earlier] = interventionsOf(state);
  if (!latest) return null;
  return h(
    "section",
    { class: "card referee-log ruling-log", "aria-label": t("referee.log") },
    h(Intervention, { event: latest, state }),
    earlier.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("referee.earlier", { count: earlier.length })),
        h(
          "ul",
          { class: "plain stack" },
          earlier.map((event) =>
            h("li", { key: event.revision }, h(Intervention, { event, state })),
          ),
        ),
      ),
  );
}

/** @param {{event: Activity, state: TableState}} props */
function Intervention({ event: { kind, role, by, parts, count, note }, state }) {
  const isSeat = state.players.some(({ seat }) => seat === role);
  const title = isSeat ? nameOf(state, role) : t(`referee.role.${role}`);
  const who = by && by !== title ? t("referee.named", { name: by, role: title }) : title;
  return h(
    "div",
    { class: "intervention" },
    h(Icon, { name: ICONS[kind] ?? "info" }),
    h(
      "div",
      null,
      h("b", null, t(`referee.did.${kind}`, { who })),
      parts && h("p", null, describeMoves(parts, count, state)),
      note && h("q", null, note),
    ),
  );
}
