import { h } from "preact";
import { localProblem } from "../../api/client.js";
import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import {
  enter,
  faultyCells,
  hasTheTurn,
  isEntering,
  movedOn,
  pendingMove,
  takesTap,
  useSelection,
  useTurns,
} from "../../table/entry.js";
import { Layout } from "../../table/layout.js";
import { Step } from "../../table/step.js";
import { Tip } from "../../table/tip.js";
import { Button } from "../../ui/controls.js";
import { marksOf } from "../../ui/grid.js";
import { nameOf } from "../../ui/seats.js";
import { confirmed } from "../../ui/sheet.js";
import { DovesBoard } from "./board.js";
import { Concessions } from "./concessions.js";
import { DoveGuide, HowItMoves } from "./guide.js";
import { Hand } from "./hand.js";
import { cellName, doveName, legalMoves, placeOf, seatOfDove, writeMove } from "./notation.js";
import { promptsOf, sayTip, tipsOf } from "./prompts.js";

/** @import { DovesGame } from "../../api/schema.js" */
/** @import { Table } from "../../table/session.js" */
/** @typedef {DovesGame["board"]} Board */

const DovesHelp = lazy("games/doves/analysis/help.js", "DovesHelp");
const OpponentsMove = lazy("games/doves/analysis/help.js", "OpponentsMove");

/** @param {{table: Table}} props */
export function DovesPlay({ table }) {
  const state = /** @type {DovesGame} */ (table.state);
  const game = /** @type {DovesGame} */ (table.preview ?? state);
  const onTurn = useTurns(table, table.role === "green" ? 2 : 0);
  /** @type {ReturnType<typeof useSelection<string>>} */
  const [dove, select] = useSelection(table);
  const legal = legalMoves(state);
  const pending = legal.find(({ move }) => move === pendingMove(table));
  const hint = dove ? undefined : legal.find(({ move }) => move === table.hint);

  /** @param {string} moved @param {string | null} cell null for the hand */
  async function onMove(moved, cell) {
    const { playedAt } = table;
    const name = nameOf(state, state.turn ?? "");
    table.dismiss();
    if (seatOfDove(moved) !== state.turn) {
      return void table.refuse(localProblem("not-yours", () => t("doves.notYours", { name })));
    }
    const move = writeMove(state.board, moved, cell);
    const risky = state.selfEnclosing.includes(move) && !table.divert;
    if (risky && !(await confirmSelfEnclosure())) return;
    if (playedAt !== table.playedAt) return void table.refuse(movedOn());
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
    const attacking =
      dove && seatOfDove(dove) === state.turn && there && seatOfDove(there) !== state.turn;
    if (there && !attacking) return onDove(there);
    // A move that was begun on a live board is finished, and waits for the host if it must.
    if (dove) onMove(dove, cell);
    else if (takesTap(table)) table.refuse(localProblem("no-dove", () => t("doves.tip.enter")));
  }

  const dragging = hasTheTurn(table) &&
    !table.preview && {
      onLift: (/** @type {string} */ lifted) => takesTap(table) && select(lifted),
      onDrop: (/** @type {string} */ lifted, /** @type {string | null} */ to) => {
        const from = cellOf(state.board, lifted) ?? seatOfDove(lifted);
        if (!to || to === from) return;
        if (to === seatOfDove(lifted)) onMove(lifted, null);
        else if (!state.players.some(({ seat }) => seat === to)) onMove(lifted, to);
      },
    };

  const entering = isEntering(table);
  const placed = Boolean(cellOf(state.board, dove));
  const hand = (/** @type {number} */ index) =>
    state.status !== "setup" &&
    h(Hand, {
      player: game.players[index],
      toMove: game.players[index].seat === state.turn,
      selected: dove ?? hint?.dove ?? null,
      onDove: entering ? onDove : undefined,
      onHand: () =>
        dove && placed && seatOfDove(dove) === game.players[index].seat && onMove(dove, null),
      ...dragging,
    });
  const near = table.turns < 2 ? 0 : 1;
  const open = legal.filter((move) => move.dove === dove);
  const board = h(
    "div",
    { class: "doves-table" },
    hand(1 - near),
    h(DovesBoard, {
      board: pending ? withMove(game.board, pending) : game.board,
      marks: marksOf({
        last: game.lastCells,
        legal: (hint ? [hint] : open).map(({ cell }) => cell),
        danger: open.flatMap(({ cell, selfEnclosing }) => (selfEnclosing ? cell : [])),
        selected: [cellOf(game.board, dove ?? hint?.dove), ...enclosedCells(game)],
        pending: [pending?.cell],
        fault: faultyCells(table),
      }),
      turns: table.turns,
      onCell: entering ? onCell : undefined,
      ...dragging,
    }),
    hand(near),
  );

  const opponentsTurn = table.state.options.opponent !== "none" && state.turn === "green";
  return h(
    Layout,
    {
      table,
      board,
      onTurn,
      prompts: promptsOf(state),
      step:
        dove &&
        h(
          Step,
          { table, title: doveName(dove), onClose: () => select(null), brief: true },
          h(HowItMoves, { dove, inHand: !placed }),
          placed &&
            state.rules.returns === "on" &&
            h(Button, { class: "return", onClick: () => onMove(dove, null) }, t("doves.return")),
        ),
      urgent: opponentsTurn && h(OpponentsMove, { table }),
      tip:
        hasTheTurn(table) && !opponentsTurn && h(Tip, { table, names: tipsOf(state), say: sayTip }),
      tools: state.status === "playing" && table.role && h(Concessions, { table }),
    },
    state.status !== "setup" && !table.state.event && h(DovesHelp, { table }),
    h(DoveGuide, null),
  );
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

/** @param {DovesGame} game */
function enclosedCells({ board, enclosed }) {
  const bosses = enclosed ? { red: "B", green: "b", both: "Bb" }[enclosed] : "";
  return [...bosses].map((boss) => cellOf(board, boss));
}

/**
 * The board after a move that the service has yet to confirm.
 * @param {Board} board
 * @param {{dove: string, cell: string}} move
 */
function withMove(board, { dove, cell }) {
  const others = board.doves.filter((piece) => piece.dove !== dove);
  return { ...board, doves: cell ? [...others, { dove, ...placeOf(cell) }] : others };
}
