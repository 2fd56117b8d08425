import { h } from "preact";
import { t } from "../../app/i18n.js";
import { classes, Stepper } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { nameOf, SeatBadge } from "../../ui/seats.js";
import { ItemArt } from "./scores.js";

/** @import { NekoGame } from "../../api/schema.js" */

/**
 * The itemised score, best first. Choosing a player spells out their paths.
 * @param {{game: NekoGame, traced: string | null, onTrace: (seat: string | null) => void}} props
 */
export function NekoResult({ game, traced, onTrace }) {
  const ranked = [...game.standings].sort((a, b) => a.rank - b.rank);
  const tied = game.decidedBy !== null && game.decidedBy !== "score";
  const [best] = ranked;

  /** @param {NekoGame["standings"][number]} standing */
  function rows({ seat, left, points, items, tieBreaks }) {
    const paths = game.players.find((player) => player.seat === seat)?.paths ?? [];
    const open = seat === traced;
    const won = game.winners.includes(seat);
    const marks = tieBreaks.map(({ code, count }) => t(`neko.tieBreak.${code}`, { count }));
    const lines = [
      left && t("neko.left"),
      (open || (tied && points === best.points)) && marks.join(" · "),
      ...(open ? paths.map((cells) => cells.join(" → ")) : []),
      open && paths.length === 0 && t("neko.noPath"),
    ].filter(Boolean);
    const crown = h(
      "span",
      { role: "img", "aria-label": t("neko.winner") },
      h(Icon, { name: "crown" }),
    );
    return h(
      "tbody",
      { "data-seat": seat, class: classes(won && "winner") },
      h(
        "tr",
        null,
        h(
          "th",
          { scope: "row" },
          h(
            "button",
            { "aria-expanded": open, onClick: () => onTrace(open ? null : seat) },
            h(SeatBadge, { seat, name: nameOf(game, seat) }),
            won && crown,
          ),
        ),
        items.map((item) => h("td", null, item.count, h("small", null, `+${item.points}`))),
        h("td", { class: "score" }, points),
      ),
      lines.map((line) =>
        h("tr", null, h("td", { class: "detail", colSpan: items.length + 2 }, line)),
      ),
    );
  }

  const headings = [
    h("span", { class: "unseen" }, t("neko.player")),
    ...best.items.map(({ code }) => h(ItemArt, { code })),
    t("neko.score"),
  ].map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "section",
    { class: "card neko-result scores result" },
    h("table", null, h("thead", null, h("tr", null, headings)), ranked.map(rows)),
    h("p", { class: "hint" }, t("neko.traceHint")),
  );
}

/**
 * A can that was inferred is taken for a plain one, which matters only in a tie.
 * @param {{table: import("../../table/session.js").Table}} props
 */
export function YellowCorners({ table }) {
  const game = /** @type {NekoGame} */ (table.state);
  if (!table.role) return null;
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("neko.ask.yellow-cans")),
    game.players
      .filter(({ seat }) => game.yellowMatters.includes(seat))
      .map(({ seat, cats, yellowCans }) =>
        h(Stepper, {
          label: nameOf(game, seat),
          value: yellowCans,
          max: cats,
          onChange: (count) => table.move(`yellow ${seat} ${count}`),
        }),
      ),
  );
}
