// A game to look at, for the history and the big screen.

import { h } from "preact";
import { Cat } from "./art/cats.js";
import { Chip } from "./art/chips.js";
import { marksOf } from "../../ui/grid.js";
import { NekoBoard } from "./board.js";
import { pathsOf } from "./paths.js";

/** @param {{game: import("../../api/schema.js").NekoGame, turns?: number}} props */
export function Board({ game, turns }) {
  const { board, players, turn, lastCells: last } = game;
  if (game.status === "finished")
    return h(NekoBoard, { board, players, turns, paths: pathsOf(game) });
  const reach = players.find(({ seat }) => seat === turn)?.reach;
  return h(NekoBoard, { board, players, turns, seat: turn, marks: marksOf({ last, reach }) });
}

export function Holding() {
  return null;
}

export function Emblem() {
  return h(Chip, { tile: true }, h(Cat, { kind: "calico" }));
}
