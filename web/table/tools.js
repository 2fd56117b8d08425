import { h } from "preact";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { ask } from "../ui/sheet.js";
import { ChimeButton } from "./chime.js";

const RulesInForce = lazy("start/house-rules.js", "RulesInForce");

/**
 * What is needed now and then. The children are the game's own.
 * @param {{table: import("./session.js").Table, children?: import("preact").ComponentChildren}} props
 */
export function Tools({ table, children }) {
  const { id, game, rules, status, moveCount, options } = table.state;
  const showRules = () =>
    ask(t("table.ourRules"), () => [
      h(RulesInForce, { game, rules }),
      h(Button, { icon: "book", href: `#/rules/${game}?table=${id}` }, t("table.howToPlay")),
    ]);
  const replay = { icon: /** @type {const} */ ("clock"), href: `#/history/${id}` };
  return h(
    "div",
    { class: "table-tools" },
    children,
    status !== "finished" &&
      table.role &&
      h(
        Button,
        { icon: "camera", onClick: () => table.set({ sheet: "follow" }) },
        t("table.follow"),
      ),
    h(ChimeButton, { table }),
    status === "playing" &&
      moveCount > 0 &&
      !options.hideScores &&
      h(Button, replay, t("table.movesSoFar")),
    h(Button, { icon: "book", onClick: showRules }, t("table.rules")),
  );
}
