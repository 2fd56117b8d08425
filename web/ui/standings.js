import { h } from "preact";
import { t } from "../app/i18n.js";
import { classes } from "./controls.js";
import { Icon } from "./icons.js";
import { SeatBadge } from "./seats.js";

/** @import { Game, TableState } from "../api/schema.js" */
/** @typedef {{seat: string, name: string, score: number | null, winner: boolean, left?: boolean}} Row */

/** @param {Pick<TableState, "options" | "status">} state */
export const scoresAreSecret = ({ options, status }) => options.hideScores && status !== "finished";

/**
 * A state's players in the shape of a summary's.
 * @param {Game} game
 * @param {boolean} secret
 * @returns {Row[]}
 */
export const standingsOf = (game, secret) =>
  game.players.map((player, index) => ({
    ...player,
    score: secret ? null : game.standings[index].points,
    winner: game.winners.includes(player.seat),
    left: game.standings[index].left,
  }));

/**
 * The players of a game to look at, with the winners and those who left marked.
 * @param {{players: Row[], turn?: string | null, Holding?: import("preact").FunctionComponent<any>}} props
 */
export function Standings({ players, turn, Holding }) {
  return h(
    "ul",
    { class: "plain standings" },
    players.map((player) => {
      const { seat, name, score, winner, left } = player;
      return h(
        "li",
        { class: classes(winner && "winner", left && "left"), "aria-current": seat === turn },
        h(SeatBadge, { seat, name }),
        winner &&
          h("span", { role: "img", "aria-label": t("app.winner") }, h(Icon, { name: "crown" })),
        left && h("small", null, t("app.left")),
        score !== null && h("b", null, score),
        Holding && h(Holding, { player }),
      );
    }),
  );
}
