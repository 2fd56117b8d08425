import { h } from "preact";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { PieceName } from "./piece-name.js";

/**
 * The game on one printed page, to lay beside the board.
 * @param {{course: import("./course.js").Course}} props
 */
export function Aid({ course: { game, box, goal, aid } }) {
  return h(
    Page,
    { title: t("learn.aid") },
    h(Button, { kind: "primary", class: "unprinted", onClick: () => print() }, t("learn.print")),
    h(
      "article",
      { class: "learn-aid" },
      h(
        "header",
        null,
        h("div", null, h("h2", null, gameOf(game).title()), h("p", null, t(`${game}-learn.goal`))),
        goal,
      ),
      h(
        "ul",
        { class: "plain learn-pieces" },
        box.map((item) => h("li", null, item.art, h("p", null, h(PieceName, { item }), item.does))),
      ),
      aid.map(({ title, lines }) =>
        h(
          "section",
          null,
          h("h3", null, title),
          h(
            "ul",
            null,
            lines.map((line) => h("li", null, line)),
          ),
        ),
      ),
      h("p", { class: "hint" }, t("rules.unofficial")),
    ),
  );
}
