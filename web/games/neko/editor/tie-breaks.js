import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Can, Cat } from "../art/cats.js";
import { Button } from "../../../ui/controls.js";
import { SeatBadge } from "../../../ui/seats.js";
import { ask } from "../../../ui/sheet.js";
import { Slots } from "./counts.js";
import { countsChanged } from "./position.js";

/** @import { NekoGame, NekoPlayer } from "../../../api/schema.js" */
/** @import { NekoPosition } from "./position.js" */

/** @type {Record<string, {field: string, art: () => import("preact").ComponentChild}>} by code */
const MARKS = {
  "red-cats": { field: "redCats", art: () => h(Cat, { kind: "white", red: true }) },
  "yellow-cans": { field: "yellowCans", art: () => h(Can, { kind: "white", yellow: true }) },
};

/**
 * Scores a final position, and asks for each kind of mark only if the win hangs on it.
 * @param {NekoPosition} given
 * @param {(position: NekoPosition) => Promise<NekoGame>} score
 * @returns {Promise<{position: NekoPosition, game: NekoGame} | null>} null if the user gave up
 */
export async function scoreWithTieBreaks(given, score) {
  let position = given;
  let game = await score(position);
  for (const { code: mark } of game.standings[0].tieBreaks) {
    const { winners, players } = game;
    const catchers = players.filter(({ seat, cats }) => winners.includes(seat) && cats > 0);
    if (winners.length < 2 || catchers.length === 0) break;
    /** @type {Record<string, number> | null} */
    const counts = await ask(t("neko.tie"), (onDone) => h(MarkForm, { mark, catchers, onDone }));
    if (!counts) return null;
    for (const [seat, count] of Object.entries(counts)) {
      position = countsChanged(position, seat, { [MARKS[mark].field]: count });
    }
    game = await score(position);
  }
  return { position, game };
}

/** @param {{mark: string, catchers: NekoPlayer[], onDone: (counts: object) => void}} props */
function MarkForm({ mark, catchers, onDone }) {
  const [counts, setCounts] = useState(/** @type {Record<string, number>} */ ({}));
  return [
    h("p", { "data-mark": mark }, t(`neko.ask.${mark}`)),
    h(
      "ul",
      { class: "plain editor-players" },
      catchers.map(({ seat, name, cats }) =>
        h(
          "li",
          { class: "editor-player named", "data-seat": seat },
          h(SeatBadge, { seat, name }),
          h(Slots, {
            label: t(`neko.count.${MARKS[mark].field}`, { seat }),
            value: counts[seat] ?? 0,
            most: cats,
            art: MARKS[mark].art,
            onChange: (count) => setCounts({ ...counts, [seat]: count }),
          }),
        ),
      ),
    ),
    h(Button, { kind: "primary", onClick: () => onDone(counts) }, t("app.continue")),
  ];
}
