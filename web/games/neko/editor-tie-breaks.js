import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Can, Cat } from "./art/cats.js";
import { Button } from "../../ui/controls.js";
import { SeatBadge } from "../../ui/seats.js";
import { ask } from "../../ui/sheet.js";
import { Slots } from "./editor-counts.js";
import { holdingsChanged } from "./editor-position.js";

/** @import { NekoGame, NekoPlayer } from "../../api/types.js" */
/** @import { NekoPosition } from "./editor-position.js" */

/** In the order in which they break a tie. */
const MARKS = {
  redCats: () => h(Cat, { kind: "white", red: true }),
  yellowCans: () => h(Can, { kind: "white", yellow: true }),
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
  for (const mark of /** @type {(keyof MARKS)[]} */ (Object.keys(MARKS))) {
    const { winners, players } = game;
    const catchers = players.filter(({ seat, cats }) => winners.includes(seat) && cats > 0);
    if (winners.length < 2 || catchers.length === 0) break;
    /** @type {Record<string, number> | null} */
    const counts = await ask(t("editor.tie"), (onDone) => h(MarkForm, { mark, catchers, onDone }));
    if (!counts) return null;
    for (const [seat, count] of Object.entries(counts)) {
      position = holdingsChanged(position, seat, { [mark]: count });
    }
    game = await score(position);
  }
  return { position, game };
}

/** @param {{mark: keyof MARKS, catchers: NekoPlayer[], onDone: (counts: object) => void}} props */
function MarkForm({ mark, catchers, onDone }) {
  const [counts, setCounts] = useState(/** @type {Record<string, number>} */ ({}));
  return [
    h("p", { "data-mark": mark }, t(`editor.ask.${mark}`)),
    h(
      "ul",
      { class: "plain editor-players" },
      catchers.map(({ seat, name, cats }) =>
        h(
          "li",
          { class: "editor-player named", "data-seat": seat },
          h(SeatBadge, { seat, name }),
          h(Slots, {
            label: t(`editor.count.${mark}`, { seat }),
            value: counts[seat] ?? 0,
            most: cats,
            art: MARKS[mark],
            onChange: (count) => setCounts({ ...counts, [seat]: count }),
          }),
        ),
      ),
    ),
    h(Button, { kind: "primary", onClick: () => onDone(counts) }, t("app.continue")),
  ];
}
