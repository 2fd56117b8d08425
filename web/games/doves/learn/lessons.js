import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Dove } from "../art.js";
import { marksOf } from "../../../ui/grid.js";
import { DovesBoard } from "../board.js";
import { cellName, doveName, legalMoves, writeMove } from "../notation.js";

/** @import { DovesGame } from "../../../api/schema.js" */
/** @import { Lesson, LessonBoard } from "../../../learn/lesson.js" */

/** In each, one move of that red dove encloses the green boss. */
const ENCLOSURES = {
  B: ".a.;ybt;..B",
  A: "Ba.;ybt;A..",
  Y: "Ba.;ybt;..Y",
  M: ".a..;yb..;.tBM",
  T: ".a.;yb.;.t.;.BT",
  H: "yb.;.t.;aH.;B..",
};

/** @returns {Lesson[]} */
export function lessons() {
  const put = {
    ...withDove("A", "b;B"),
    title: t("doves-learn.put"),
    task: t("doves-learn.task.put"),
    solved: t("doves-learn.solved.put"),
    isSolved: () => true,
  };
  const moves = Object.entries(ENCLOSURES).map(([dove, position]) => ({
    ...withDove(dove, position),
    title: doveName(dove),
    task: t(`doves-learn.task.${dove}`),
    solved: t(`doves-learn.solved.${dove}`),
    isSolved: (/** @type {DovesGame} */ game) => game.winners.includes("red"),
  }));
  return [put, ...moves];
}

/**
 * @param {string} dove
 * @param {string} position
 */
function withDove(dove, position) {
  return {
    art: h(Dove, { dove }),
    record: `game: doves\nposition: ${position}\n`,
    board: (/** @type {LessonBoard} */ shown) => h(Board, { ...shown, dove }),
  };
}

/** @param {LessonBoard & {dove: string}} props */
function Board({ game, faults, onMove, dove }) {
  const { board, lastCells } = /** @type {DovesGame} */ (game);
  const [own] = board.doves.filter((placed) => placed.dove === dove).map(cellName);
  const legal = legalMoves(game).flatMap((move) => (move.dove === dove ? move.cell : []));
  return h(DovesBoard, {
    board,
    marks: marksOf(onMove ? { legal, selected: [own], fault: faults } : { last: lastCells }),
    onCell:
      onMove &&
      ((/** @type {string} */ cell) => cell !== own && onMove(writeMove(board, dove, cell))),
  });
}
