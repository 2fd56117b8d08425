// A game to look at, for the history and the big screen.

import { h } from "preact";
import { listOf, t } from "../../app/i18n.js";
import { Dove } from "./art.js";
import { marksOf } from "../../ui/grid.js";
import { DovesBoard } from "./board.js";
import { doveName } from "./notation.js";

/** @param {{game: import("../../api/schema.js").DovesGame, turns?: number}} props */
export function Board({ game: { board, lastCells }, turns }) {
  return h(DovesBoard, { board, turns, marks: marksOf({ last: lastCells }) });
}

/** @param {{player: {hand?: string}}} props a summary's player has no hand */
export function Holding({ player: { hand = "" } }) {
  if (!hand) return null;
  const label = t("doves.inHand", { doves: listOf([...hand].map(doveName)) });
  return h(
    "span",
    { class: "doves-holding", role: "img", "aria-label": label },
    [...hand].map((dove) => h(Dove, { dove })),
  );
}

/** @param {{winner?: string}} props */
export function Emblem({ winner }) {
  return h(Dove, { dove: winner === "green" ? "b" : "B" });
}
