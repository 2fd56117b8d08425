import { h } from "preact";
import { t } from "../../app/i18n.js";
import { classes } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { SeatBadge } from "../../ui/seats.js";
import { Headings } from "./scores.js";

/** @import { NekoGame, NekoPlayer } from "../../api/types.js" */

const SWEET_POINTS = 20;
const CAT_POINTS = 10;

/**
 * The paths to the sweets, for the board to draw.
 * @param {NekoGame} game
 * @param {string | null} [only] one seat's
 */
export function pathsOf(game, only) {
  return game.players
    .filter(({ seat }) => !only || seat === only)
    .flatMap(({ seat, paths }) => paths.map((cells) => ({ seat, cells })));
}

/**
 * The itemised score, best first. Choosing a player spells out their paths.
 * @param {{game: NekoGame, traced: string | null, onTrace: (seat: string | null) => void}} props
 */
export function NekoResult({ game, traced, onTrace }) {
  const won = (/** @type {NekoPlayer} */ { seat }) => game.winners.includes(seat);
  const ranked = [...game.players].sort(
    (a, b) =>
      Number(won(b)) - Number(won(a)) ||
      b.score - a.score ||
      b.redCats - a.redCats ||
      b.yellowCans - a.yellowCans,
  );
  const tied = game.decidedBy !== null && game.decidedBy !== "score";

  /** @param {NekoPlayer} player */
  function rows(player) {
    const { seat, name, sweets, cats, score, redCats, yellowCans, paths, left } = player;
    const open = seat === traced;
    const lines = [
      left && t("neko.left"),
      (open || (tied && score === ranked[0].score)) && t("neko.tieBreaks", { redCats, yellowCans }),
      ...(open ? paths.map((cells) => cells.join(" → ")) : []),
      open && !sweets && t("neko.noPath"),
    ].filter(Boolean);
    return h(
      "tbody",
      { "data-seat": seat, class: classes(won(player) && "winner") },
      h(
        "tr",
        null,
        h(
          "th",
          { scope: "row" },
          h(
            "button",
            { "aria-expanded": open, onClick: () => onTrace(open ? null : seat) },
            h(SeatBadge, { seat, name }),
            won(player) &&
              h(
                "span",
                { role: "img", "aria-label": t("neko.winner") },
                h(Icon, { name: "crown" }),
              ),
          ),
        ),
        item(sweets, SWEET_POINTS),
        item(cats, CAT_POINTS),
        h("td", { class: "score" }, score),
      ),
      lines.map((line) => h("tr", null, h("td", { class: "detail", colSpan: 4 }, line))),
    );
  }

  return h(
    "section",
    { class: "card scores result" },
    h("table", null, h(Headings, { hands: false, points: true }), ranked.map(rows)),
    h("p", { class: "hint" }, t("neko.traceHint")),
  );
}

/**
 * @param {number} count
 * @param {number} points
 */
function item(count, points) {
  return h("td", null, count, h("small", null, `×${points}`));
}
