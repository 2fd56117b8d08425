import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Can, Cat } from "../art/cats.js";
import { Chip, Emblem, Road } from "../art/chips.js";
import { marksOf } from "../../../ui/grid.js";
import { toast } from "../../../ui/notices.js";
import { SeatBadge } from "../../../ui/seats.js";
import { NekoBoard } from "../board.js";
import { turnEnds } from "../moves.js";

/** @import { NekoCell, NekoGame } from "../../../api/schema.js" */
/** @import { Lesson, LessonBoard } from "../../../learn/lesson.js" */
/** @typedef {(cell: string, held: NekoCell | undefined) => string | null} Play 1P's move for a tap */

const SWEETS = "sweet 1-1; sweet 1-6; sweet 6-1; sweet 6-6";

/** @type {(game: NekoGame, start: NekoGame) => boolean} */
const scores = (game, start) => game.players[0].score > start.players[0].score;

/** @returns {Lesson[]} */
export function lessons() {
  return [
    lesson("road", h(Road, { ends: "EW" }), {
      position: "base 1P 2-3; base 2P 5-4; road 1-3 SW",
      play: (cell) => `road ${cell} EW`,
    }),
    lesson("cat", h(Cat, { kind: "black" }), {
      position: "base 1P 2-5; base 2P 1-3; road 1-4 EW; road 1-5 ESW",
      play: (cell) => `cat ${cell} black`,
      isSolved: ({ players: [own, other] }) => own.score > other.score,
    }),
    lesson("can", h(Can, { kind: "black" }), {
      position: "base 1P 1-3; base 2P 5-4; road 1-2 EW; cat 1-2 black; road 2-3 NS; cat 2-3 white",
      play: (cell) => `can ${cell} black`,
    }),
    lesson("wizard", h(Emblem, { type: "wizard" }), {
      position: "base 1P 3-2; base 2P 5-4; road 2-2 ES; road 2-1 NE; road 3-3 EW",
      play: (cell, held) => `wizard ${cell} ${turnEnds(held?.road ?? "NS", 1)}`,
    }),
    lesson("god", h(Emblem, { type: "god" }), {
      position: "base 1P 3-3; base 2P 4-2; base 3P 4-6; road 5-6 NS; road 5-2 NE",
      seats: 3,
      play: (_, held) => (held?.base ? `god 1P ${held.base}` : null),
    }),
  ];
}

/**
 * @param {string} type
 * @param {import("preact").ComponentChildren} art
 * @param {{position: string, seats?: number, play: Play, isSolved?: typeof scores}} plan
 * @returns {Lesson}
 */
function lesson(type, art, { position, seats = 2, play, isSolved = scores }) {
  const players = Array(seats).fill('""').join(", ");
  return {
    title: t(`neko-learn.piece.${type}`),
    art: h(Chip, { tile: true }, art),
    task: t(`neko-learn.task.${type}`),
    solved: t(`neko-learn.solved.${type}`),
    record: `game: neko\nplayers: ${players}\nposition: ${SWEETS}; ${position}\n`,
    isSolved,
    board: (shown) => h(Board, { ...shown, play }),
  };
}

/** @param {LessonBoard & {play: Play}} props */
function Board({ game, faults, onMove, play }) {
  const { board, players, lastCells } = /** @type {NekoGame} */ (game);
  /** @param {string} cell */
  function onCell(cell) {
    const held = board.cells.find((each) => each.cell === cell);
    const move = play(cell, held);
    if (move) onMove?.(`1P ${move}`);
    else toast(t("neko-learn.tapABase"));
  }
  return [
    h(NekoBoard, {
      board,
      seat: "1P",
      marks: marksOf({ reach: players[0].reach, last: lastCells, fault: faults }),
      onCell: onMove && onCell,
    }),
    h(
      "div",
      { class: "row learn-score" },
      players.map(({ seat, score }) => h("b", null, h(SeatBadge, { seat }), ` ${score}`)),
    ),
  ];
}
