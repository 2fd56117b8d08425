// A game for looking at, not for playing.

import { h } from "preact";
import { listOf, t } from "../app/i18n.js";
import { Dove } from "../games/doves/art.js";
import { DovesBoard } from "../games/doves/board.js";
import { doveName } from "../games/doves/notation.js";
import { NekoBoard } from "../games/neko/board.js";
import { pathsOf } from "../games/neko/result.js";
import { classes } from "../ui/controls.js";
import { marksOf } from "../ui/grid.js";
import { Icon } from "../ui/icons.js";
import { SeatBadge } from "../ui/seats.js";

/** @import { Game, Summary } from "../api/types.js" */

/** @param {{game: Game}} props */
export function GameBoard({ game }) {
  const last = game.lastCells;
  if (game.game === "doves") return h(DovesBoard, { board: game.board, marks: marksOf({ last }) });
  if (game.status === "finished") return h(NekoBoard, { board: game.board, paths: pathsOf(game) });
  const reach = game.players.find(({ seat }) => seat === game.turn)?.reach;
  return h(NekoBoard, { board: game.board, seat: game.turn, marks: marksOf({ last, reach }) });
}

/** @param {Pick<import("../api/types.js").TableState, "options" | "status">} state */
export const scoresAreSecret = ({ options, status }) => options.hideScores && status !== "finished";

/** @param {Game} game @param {boolean} secret */
export const standingsOf = (game, secret) =>
  game.players.map((player) => ({
    seat: player.seat,
    name: player.name,
    score: "score" in player && !secret ? player.score : null,
    hand: typeof player.hand === "string" ? player.hand : "",
    winner: game.winners.includes(player.seat),
  }));

/** @param {{players: (Summary["players"][number] & {hand?: string})[], turn?: string | null}} props */
export function Standings({ players, turn }) {
  return h(
    "ul",
    { class: "plain standings" },
    players.map(({ seat, name, score, winner, hand }) =>
      h(
        "li",
        { class: classes(winner && "winner"), "aria-current": seat === turn },
        h(SeatBadge, { seat, name }),
        winner &&
          h("span", { role: "img", "aria-label": t("neko.winner") }, h(Icon, { name: "crown" })),
        score !== null && h("b", null, score),
        hand && h(DovesInHand, { doves: [...hand] }),
      ),
    ),
  );
}

/** @param {{doves: string[]}} props */
function DovesInHand({ doves }) {
  const label = t("hall.inHand", { doves: listOf(doves.map(doveName)) });
  return h(
    "span",
    { class: "standings-hand", role: "img", "aria-label": label },
    doves.map((dove) => h(Dove, { dove })),
  );
}
