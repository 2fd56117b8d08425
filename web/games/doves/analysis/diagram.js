import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { DovesBoard } from "../board.js";
import { Hand } from "../hand.js";
import { cellName, readAction, seatOfDove } from "../notation.js";
import { Button } from "../../../ui/controls.js";
import { marksOf } from "../../../ui/grid.js";

/** @import { DovesGame } from "../../../api/types.js" */

/**
 * A position with both hands, away from any table.
 * @param {object} props
 * @param {DovesGame} props.game
 * @param {(move: string) => void} [props.onMove] lets the player to move tap a legal action
 */
export function Diagram({ game, onMove }) {
  const moment = `${game.position} ${game.turn}`;
  const [chosen, setChosen] = useState({ moment, dove: "" });
  const dove = onMove && chosen.moment === moment ? chosen.dove : "";
  const moves = new Map(
    game.legal.flatMap((move) => {
      const action = readAction(move);
      return action?.dove === dove ? [[action.cell, move]] : [];
    }),
  );

  /** @param {string} tapped */
  function onDove(tapped) {
    const own = seatOfDove(tapped) === game.turn;
    setChosen({ moment, dove: own && tapped !== dove ? tapped : "" });
  }

  /** @param {string} cell empty for the hand */
  function onCell(cell) {
    const move = moves.get(cell);
    const there = game.board.doves.find((piece) => cellName(piece) === cell);
    if (there) return onDove(there.dove);
    setChosen({ moment, dove: "" });
    if (move) onMove?.(move);
  }

  const cellsOf = (/** @type {string} */ doves) =>
    game.board.doves.filter((piece) => doves.includes(piece.dove)).map(cellName);
  const enclosed = game.enclosed ? { red: "B", green: "b", both: "Bb" }[game.enclosed] : "";
  const [red, green] = game.players.map((player) =>
    h(Hand, {
      player,
      toMove: player.seat === game.turn,
      selected: dove,
      onDove: onMove && onDove,
    }),
  );
  return h(
    "div",
    { class: "doves-table", "data-position": game.position },
    green,
    h(DovesBoard, {
      board: game.board,
      marks: marksOf({
        last: game.lastCells,
        legal: [...moves.keys()],
        selected: cellsOf(dove),
        fault: cellsOf(enclosed),
      }),
      onCell: onMove && onCell,
    }),
    red,
    moves.has("") && h(Button, { icon: "download", onClick: () => onCell("") }, t("doves.return")),
  );
}
