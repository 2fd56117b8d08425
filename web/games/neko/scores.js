import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Button, classes } from "../../ui/controls.js";
import { useRemembered } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { Name } from "../../ui/name.js";
import { nameOf, SeatBadge } from "../../ui/seats.js";
import { Cat } from "./art/cats.js";
import { Chip } from "./art/chips.js";
import { Sweet } from "./art/sweets.js";

/** @import { NekoGame } from "../../api/schema.js" */

/** The picture for an item of a score. @param {{code: string}} props */
export function ItemArt({ code }) {
  const art = code === "cats" ? h(Cat, { kind: "calico" }) : h(Sweet, { variety: 0 });
  return h("span", { role: "img", "aria-label": t(`neko.item.${code}`) }, h(Chip, null, art));
}

/**
 * Every score and hand, small enough to stay in view with the board.
 * @param {{game: NekoGame, turn: string | null, hidden: boolean}} props
 */
export function Scores({ game, turn, hidden }) {
  /** @param {NekoGame["standings"][number]} standing @param {number} index */
  function entry({ seat, left, points, items }, index) {
    const { hand } = game.players[index];
    const chips = h(
      "span",
      { role: "img", "aria-label": t("neko.hand") },
      h(Icon, { name: "chips" }),
    );
    return h(
      "li",
      { "data-seat": seat, class: classes(left && "left"), "aria-current": seat === turn },
      h(SeatBadge, { seat }),
      h(Name, { name: nameOf(game, seat) }),
      h(
        "small",
        null,
        !hidden && items.map(({ code, count }) => [h(ItemArt, { code }), count]),
        left ? t("neko.left") : hand !== null && [chips, hand],
      ),
      !hidden && h("b", { class: "score" }, points),
    );
  }

  return h(
    "section",
    { class: "neko-scores scores", "aria-label": t("neko.score") },
    h("ul", { class: "plain" }, game.standings.map(entry)),
    game.deck !== null && h("p", { class: "hint deck" }, t("neko.deck", { count: game.deck })),
  );
}

/**
 * The referee hides the scores for the whole table, anybody else for their own phone.
 * @param {import("../../table/session.js").Table} table
 * @returns {[boolean, import("preact").ComponentChild]} whether they are hidden, and the switch
 */
export function useHiddenScores(table) {
  const [hiddenHere, hideHere] = useRemembered(`hideScores.${table.id}`, false);
  const { hideScores } = table.state.options;
  const isReferee = table.role === "referee";
  const hidden = hideScores || (hiddenHere && !isReferee);
  if (hideScores && !isReferee) return [true, h("p", { class: "hint" }, t("neko.scoresHidden"))];
  const onClick = () =>
    isReferee ? table.send("options", { options: { hideScores: !hidden } }) : hideHere(!hidden);
  const label = t(hidden ? "neko.showScores" : "neko.hideScores");
  return [hidden, h(Button, { icon: "eye", onClick }, label)];
}
