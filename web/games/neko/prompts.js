// What the table tells the players between moves.

import { listOf, t } from "../../app/i18n.js";
import { nameOf } from "../../ui/seats.js";

/** @import { NekoGame } from "../../api/schema.js" */

/** What the hands must do now, and what a take-back has left done. @param {NekoGame} game */
export function promptsOf(game) {
  const names = (/** @type {string[]} */ seats) => seats.map((seat) => nameOf(game, seat));
  const tasks = game.prompts.flatMap(({ code, count, seats = [], made }) => {
    const [name, other] = names(seats);
    if (code === "draw") {
      const who = seats.length === game.players.length ? "everyone" : "some";
      const values = { names: listOf(names(seats)), count: seats.length };
      return t(made ? `neko.drawn.${who}` : `neko.draw.${who}`, values);
    }
    if (made) return code === "deal" ? t("neko.dealt") : [];
    if (code === "discard" && !count) return t("neko.discardSome");
    return t(`neko.prompt.${code}`, { name, other, count: count ?? 0 });
  });
  const ahead = Object.entries(game.drawnAhead).map(([seat, count]) =>
    t("neko.chipsOf", { name: nameOf(game, seat), count }),
  );
  return ahead.length ? [...tasks, t("neko.drawnAhead", { chips: listOf(ahead) })] : tasks;
}

/** The tips that matter on this turn, the most pressing first. @param {NekoGame} game */
export function tipsOf({ choices, players, turn }) {
  const offers = (/** @type {string} */ type) => choices.some((choice) => choice.type === type);
  const last = players.some(({ seat, hand }) => seat === turn && hand === 1);
  // A god and a trade are legal from the first turn, but are of use only once there are roads.
  const later = offers("wizard") || offers("cat") ? ["god", "trade"].filter(offers) : [];
  return [...(last ? ["last"] : []), ...["road", "can", "cat", "wizard"].filter(offers), ...later];
}
