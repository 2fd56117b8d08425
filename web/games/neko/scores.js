import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Cat } from "./art/cats.js";
import { Chip } from "./art/chips.js";
import { Sweet } from "./art/sweets.js";
import { Button, classes } from "../../ui/controls.js";
import { useRemembered } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { SeatBadge } from "../../ui/seats.js";

/** @import { ComponentChildren } from "preact" */
/** @import { NekoGame, NekoPlayer } from "../../api/types.js" */

/**
 * Hands and live scores. The referee hides the scores for the whole table, anybody else for their
 * own phone.
 * @param {{table: import("../../table/session.js").Table, game: NekoGame}} props
 */
export function Scores({ table, game }) {
  const [hiddenHere, hideHere] = useRemembered(`hideScores.${table.id}`, false);
  const { hideScores } = table.state.options;
  const isReferee = table.role === "referee";
  const hidden = hideScores || (hiddenHere && !isReferee);
  const toggle = () =>
    isReferee ? table.send("options", { options: { hideScores: !hidden } }) : hideHere(!hidden);

  /** @param {NekoPlayer} player */
  const row = ({ seat, name, left, hand, sweets, cats, score }) =>
    h(
      "tr",
      {
        "data-seat": seat,
        class: classes(left && "left"),
        "aria-current": seat === table.state.turn,
      },
      h("th", { scope: "row" }, h(SeatBadge, { seat, name })),
      h("td", null, left ? t("neko.left") : hand),
      !hidden && [h("td", null, sweets), h("td", null, cats), h("td", { class: "score" }, score)],
    );

  return h(
    "section",
    { class: "card scores" },
    h(
      "table",
      null,
      h(Headings, { hands: true, points: !hidden }),
      h("tbody", null, game.players.map(row)),
    ),
    h(
      "div",
      { class: "spread" },
      h("p", { class: "deck" }, h(Icon, { name: "chips" }), t("neko.deck", { count: game.deck })),
      hideScores && !isReferee
        ? h("p", { class: "hint" }, t("neko.scoresHidden"))
        : h(
            Button,
            { kind: "quiet", icon: "eye", onClick: toggle },
            t(hidden ? "neko.showScores" : "neko.hideScores"),
          ),
    ),
  );
}

/** @param {{hands: boolean, points: boolean}} props which columns the table has */
export function Headings({ hands, points }) {
  return h(
    "thead",
    null,
    h(
      "tr",
      null,
      h("th", { scope: "col" }, h("span", { class: "unseen" }, t("neko.player"))),
      hands && h("th", { scope: "col" }, t("neko.hand")),
      points && [
        pictureHeading(t("neko.sweets"), h(Sweet, { variety: 0 })),
        pictureHeading(t("neko.cats"), h(Cat, { kind: "calico" })),
        h("th", { scope: "col" }, t("neko.score")),
      ],
    ),
  );
}

/**
 * @param {string} label
 * @param {ComponentChildren} art
 */
function pictureHeading(label, art) {
  const name = h("span", { class: "unseen" }, label);
  return h("th", { scope: "col", title: label }, h(Chip, null, art), name);
}
