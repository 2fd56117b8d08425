import { h } from "preact";
import { t } from "../app/i18n.js";
import { catName, roadName } from "../games/neko/words.js";
import { describeMove } from "../table/describe.js";
import { Icon } from "../ui/icons.js";
import { nameOf } from "../ui/seats.js";

/** @import { TableEvent, TableState } from "../api/types.js" */

/** @type {Partial<Record<TableEvent["kind"], import("../ui/icons.js").IconName>>} */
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
    { class: "card ruling-log", "aria-label": t("referee.log") },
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

/** @param {{event: TableEvent, state: TableState}} props */
function Intervention({ event: { kind, role, by, move, note }, state }) {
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
      move && h("p", null, describeInFull(move, state)),
      note && h("q", null, note),
    ),
  );
}

/**
 * Like `describeMove`, but a correction says what it changed.
 * @param {string} move
 * @param {import("../api/types.js").Game} game
 */
export function describeInFull(move, game) {
  const items = /^correct (.*)/.exec(move)?.[1];
  if (!items) return describeMove(move, game);
  const changes = game.game === "neko" ? items.split(";") : [`doves ${items}`];
  const described = changes.map((item) => describeItem(item.trim().split(" "), game));
  return t("referee.corrected", { changes: described.join(" · ") });
}

/** @param {string[]} words @param {import("../api/types.js").Game} game */
function describeItem([item, first, second, third = "", fourth = ""], game) {
  const key = `referee.item.${item}`;
  switch (item) {
    case "road":
      return `${first} ${roadName(second)}`;
    case "cat":
      return `${first} ${catName(second, Boolean(third))}`;
    case "doves":
      return t(key, { rows: first, name: nameOf(game, second) });
    case "caught":
      return t(key, {
        name: nameOf(game, first),
        cats: second,
        red: third || 0,
        yellow: fourth || 0,
      });
    case "base":
    case "hand":
    case "turn":
      return t(key, { name: nameOf(game, first), value: second });
    default:
      return t(key, { value: first });
  }
}
