import { h } from "preact";
import { t } from "../../app/i18n.js";
import {
  enter,
  hasTheTurn,
  isEntering,
  pendingMove,
  takesTap,
  useSelection,
} from "../../table/entry.js";
import { Layout } from "../../table/layout.js";
import { Step } from "../../table/step.js";
import { Button } from "../../ui/controls.js";
import { marksOf } from "../../ui/grid.js";
import { useRemembered } from "../../ui/hooks.js";
import { confirmed } from "../../ui/sheet.js";
import { DovesBoard } from "./board.js";
import { Concessions } from "./concessions.js";
import { DoveGuide, HowItMoves } from "./guide.js";
import { Hand } from "./hand.js";
import { cellName, doveName, placeOf, readAction, seatOfDove } from "./notation.js";

/** @import { DovesBoard as Board, DovesGame } from "../../api/types.js" */
/** @import { Table } from "../../table/session.js" */

/** @param {{table: Table}} props */
export function DovesPlay({ table }) {
  const state = /** @type {DovesGame} */ (table.state);
  const game = /** @type {DovesGame} */ (table.preview ?? state);
  const [turns, setTurns] = useRemembered(`turns.${table.id}`, table.role === "green" ? 2 : 0);
  /** @type {ReturnType<typeof useSelection<string>>} */
  const [dove, select] = useSelection(table);
  const own = dove && seatOfDove(dove) === state.turn ? dove : null;
  const pending = readAction(pendingMove(table) ?? "");
  const hint = dove ? null : readAction(table.hint ?? "");

  /** @param {string} move */
  async function onMove(move) {
    const { revision } = table.state;
    const risky = state.selfEnclosing.includes(move) && !table.divert;
    if (risky && !(await confirmSelfEnclosure())) return;
    if (revision !== table.state.revision) return;
    if (state.legal.includes(move)) select(null);
    enter(table, move);
  }

  /** @param {string} chosen */
  function onDove(chosen) {
    if (takesTap(table)) select(chosen === dove ? null : chosen);
  }

  /** @param {string} cell */
  function onCell(cell) {
    // While a tried move is on show, its cells have other names than the game's.
    if (table.preview) return void takesTap(table);
    const there = state.board.doves.find((piece) => cellName(piece) === cell)?.dove;
    if (there && (!own || seatOfDove(there) === state.turn)) onDove(there);
    else if (takesTap(table) && own) onMove(moveTo(state, own, cell));
  }

  const dragging = hasTheTurn(table) &&
    !table.preview && {
      onLift: (/** @type {string} */ lifted) => takesTap(table) && select(lifted),
      onDrop: (/** @type {string} */ lifted, /** @type {string | null} */ to) => {
        const from = cellOf(state.board, lifted) ?? seatOfDove(lifted);
        if (!to || to === from || !takesTap(table)) return;
        if (to === seatOfDove(lifted)) onMove(`-${lifted}`);
        else if (!state.players.some(({ seat }) => seat === to)) onMove(moveTo(state, lifted, to));
      },
    };

  /** @param {string[]} moves */
  const cellsAmong = (moves) =>
    moves.map(readAction).flatMap((action) => (action?.dove === own ? action.cell : []));
  const entering = isEntering(table);
  const hand = (/** @type {number} */ index) =>
    h(Hand, {
      player: game.players[index],
      toMove: game.players[index].seat === state.turn,
      selected: dove ?? hint?.dove ?? null,
      onDove: entering ? onDove : undefined,
      ...dragging,
    });
  const near = turns < 2 ? 0 : 1;
  const board = h(
    "div",
    { class: "doves-table" },
    hand(1 - near),
    h(DovesBoard, {
      board:
        pending && state.legal.includes(pendingMove(table) ?? "")
          ? withAction(game.board, pending)
          : game.board,
      marks: marksOf({
        last: game.lastCells,
        legal: hint ? [hint.cell] : cellsAmong(state.legal),
        danger: cellsAmong(state.selfEnclosing),
        selected: [cellOf(game.board, dove ?? hint?.dove), ...enclosedCells(game)],
        pending: [pending?.cell],
        fault: table.problem?.cells,
      }),
      turns,
      onCell: entering ? onCell : undefined,
      ...dragging,
    }),
    hand(near),
  );

  const placed = Boolean(cellOf(state.board, dove));
  const returnable = own && placed && state.rules.returns === "on" && own.toUpperCase() !== "B";
  return h(Layout, {
    table,
    board,
    onTurn: () => setTurns((turns + 1) % 4),
    step:
      dove &&
      h(
        Step,
        { title: doveName(dove), onClose: () => select(null), brief: true },
        h(HowItMoves, { dove, inHand: !placed }),
        returnable &&
          h(
            Button,
            { class: "return", icon: "download", onClick: () => onMove(`-${own}`) },
            t("doves.return"),
          ),
      ),
    tools: state.status === "playing" && table.role && h(Concessions, { table }),
    summary: h(DoveGuide, null),
  });
}

function confirmSelfEnclosure() {
  return confirmed({
    title: t("doves.selfEnclosing"),
    text: t("doves.selfEnclosingText"),
    action: t("doves.playAnyway"),
    danger: true,
  });
}

/**
 * @param {Board} board
 * @param {string | null | undefined} dove
 */
function cellOf(board, dove) {
  const piece = board.doves.find((placed) => placed.dove === dove);
  return piece && cellName(piece);
}

/**
 * @param {DovesGame} game
 * @param {string} dove
 * @param {string} cell
 */
function moveTo(game, dove, cell) {
  return `${cellOf(game.board, dove) ? "" : "+"}${dove}${cell}`;
}

/** @param {DovesGame} game */
function enclosedCells({ board, enclosed }) {
  const bosses = enclosed ? { red: "B", green: "b", both: "Bb" }[enclosed] : "";
  return [...bosses].map((boss) => cellOf(board, boss));
}

/**
 * The board after an action that the service has yet to confirm.
 * @param {Board} board
 * @param {{dove: string, cell: string}} action
 */
function withAction(board, { dove, cell }) {
  const others = board.doves.filter((piece) => piece.dove !== dove);
  return { ...board, doves: cell ? [...others, { dove, ...placeOf(cell) }] : others };
}
