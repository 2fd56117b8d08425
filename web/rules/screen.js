import { h } from "preact";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { Ruling } from "./parts.js";

/**
 * The frame of a game's whole rules.
 * @param {{game: string, table?: string, children?: import("preact").ComponentChildren}} props
 *   `table` is the one to go back to
 */
export function RulesScreen({ game, table, children }) {
  return h(
    Page,
    {
      title: t("rules.title", { game: gameOf(game).title() }),
      back: table && `#/t/${encodeURIComponent(table)}`,
    },
    h(
      "div",
      { class: "stack rules" },
      h("p", { class: "goal" }, t(`${game}-learn.rules.goal`)),
      h(Ruling, null, t("rules.rulingMeans")),
      children,
      h(Button, { icon: "book", href: `#/aid/${game}` }, t("learn.aid")),
      h("p", { class: "hint" }, t("rules.unofficial")),
    ),
  );
}
