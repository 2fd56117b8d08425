import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Button } from "../../../ui/controls.js";
import { marksOf } from "../../../ui/grid.js";
import { toast } from "../../../ui/notices.js";
import { DovesBoard } from "../board.js";
import { Hand } from "../hand.js";
import { cellName, legalMoves, seatOfDove, writeMove } from "../notation.js";

/** @import { DovesGame } from "../../../api/schema.js" */

/**
 * A position with both hands, away from any table.
 * @param {object} props
 * @param {DovesGame} props.game
 * @param {number} [props.turns] quarter turns clockwise
 * @param {string[]} [props.faults] the cells that a refusal is about
 * @param {(move: string) => void} [props.onMove] gets every try, so that the rules can explain it
 */
export function Diagram({ game, turns = 0, faults = [], onMove }) {
  const moment = `${game.position} ${game.turn}`;
  const [chosen, setChosen] = useState({ moment, dove: "" });
  const dove = onMove && chosen.moment === moment ? chosen.dove : "";
  const cellsOf = (/** @type {string} */ doves) =>
    game.board.doves.filter((piece) => doves.includes(piece.dove)).map(cellName);

  /** @param {string} tapped */
  const onDove = (tapped) => setChosen({ moment, dove: tapped === dove ? "" : tapped });

  /** @param {string | null} cell null for the hand */
  function tryMove(cell) {
    setChosen({ moment, dove: "" });
    onMove?.(writeMove(game.board, dove, cell));
  }

  /** @param {string} cell */
  function onCell(cell) {
    const there = game.board.doves.find((piece) => cellName(piece) === cell)?.dove;
    const ontoTheirs =
      there && dove && seatOfDove(dove) === game.turn && seatOfDove(there) !== game.turn;
    if (there && !ontoTheirs) onDove(there);
    else if (dove) tryMove(cell);
    else toast(t("analysis.doveFirst"));
  }

  const enclosed = game.enclosed ? { red: "B", green: "b", both: "Bb" }[game.enclosed] : "";
  const hands = game.players.map((player) =>
    h(Hand, {
      player,
      toMove: player.seat === game.turn,
      selected: dove,
      onDove: onMove && onDove,
    }),
  );
  const [near, far] = turns < 2 ? hands : hands.reverse();
  return h(
    "div",
    { class: "doves-table", "data-position": game.position, "data-turns": turns },
    far,
    h(DovesBoard, {
      board: game.board,
      turns,
      marks: marksOf({
        last: game.lastCells,
        legal: legalMoves(game).flatMap((move) => (move.dove === dove ? move.cell : [])),
        selected: cellsOf(dove),
        fault: [...cellsOf(enclosed), ...faults],
      }),
      onCell: onMove && onCell,
    }),
    near,
    game.rules.returns === "on" &&
      cellsOf(dove).length > 0 &&
      h(Button, { icon: "download", onClick: () => tryMove(null) }, t("doves.return")),
  );
}
