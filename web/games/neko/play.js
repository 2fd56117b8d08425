import { h } from "preact";
import { useRef } from "preact/hooks";
import { localProblem } from "../../api/client.js";
import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import {
  enter,
  faultyCells,
  hasTheTurn,
  isEntering,
  pendingMove,
  takesTap,
  useSelection,
  useTurns,
} from "../../table/entry.js";
import { Layout } from "../../table/layout.js";
import { Tip } from "../../table/tip.js";
import { Button } from "../../ui/controls.js";
import { marksOf } from "../../ui/grid.js";
import { NekoBoard } from "./board.js";
import { Declarations } from "./declarations.js";
import {
  cellsOf,
  contentOf,
  legalMoves,
  likeliestTry,
  playsChip,
  withChip,
  written,
} from "./moves.js";
import { pathsOf } from "./paths.js";
import { promptsOf, tipsOf } from "./prompts.js";
import { Scores, useHiddenScores } from "./scores.js";

/** @import { NekoGame } from "../../api/schema.js" */
/** @import { Table } from "../../table/session.js" */
/** @import { NekoMove } from "./moves.js" */
/** @import { Selection } from "./steps.js" */

const HandActions = lazy("games/neko/steps.js", "HandActions");
const NekoStep = lazy("games/neko/steps.js", "NekoStep");
const NekoResult = lazy("games/neko/result.js", "NekoResult");
const YellowCorners = lazy("games/neko/result.js", "YellowCorners");

/** @param {{table: Table}} props */
export function NekoPlay({ table }) {
  const state = /** @type {NekoGame} */ (table.state);
  const game = /** @type {NekoGame} */ (table.preview ?? state);
  const onTurn = useTurns(table, 0);
  /** @type {ReturnType<typeof useSelection<Selection>>} */
  const [selection, select] = useSelection(table);
  /** @type {ReturnType<typeof useSelection<string>>} */
  const [traced, trace] = useSelection(table);
  const [hidden, hideButton] = useHiddenScores(table);
  const sent = useRef(/** @type {NekoMove | null} */ (null));
  const pending = sent.current?.move === pendingMove(table) ? sent.current : null;
  const finished = state.status === "finished";

  /** @param {NekoMove} move */
  function onMove(move) {
    select(null);
    sent.current = move;
    enter(table, move.move);
  }

  /** @param {string} cell */
  function onCell(cell) {
    if (!takesTap(table)) return;
    const held = selection?.held;
    if (cell === selection?.cell) return select(held ? { held } : null);
    const [from, to] = [selection?.cell, cell].map((each) => contentOf(state, each)?.base);
    const swapping = !held || held.chip === "god";
    if (swapping && from && to)
      return onMove(written(state.turn, { type: "god", seats: [from, to] }));
    const usable = legalMoves(state).some(
      (move) => (!held || playsChip(move, held)) && cellsOf(move, state).includes(cell),
    );
    if (usable) return select({ held, cell });
    explain(table, state, cell, held);
    select(held ? { held } : to ? null : { cell, offered: "nothing" });
  }

  const board = h(NekoBoard, {
    board: pending ? withChip(game.board, pending) : game.board,
    players: game.players,
    marks: marksOf({
      reach: game.players.find(({ seat }) => seat === state.turn)?.reach,
      last: game.status !== "finished" && game.lastCells,
      legal: hasTheTurn(table) && !table.preview && !pending && nextCells(state, selection),
      selected: [selection?.cell],
      pending: pending && cellsOf(pending, state),
      fault: faultyCells(table),
    }),
    seat: state.turn,
    paths: game.status === "finished" ? pathsOf(game, traced) : [],
    turns: table.turns,
    onCell: isEntering(table) ? onCell : undefined,
  });

  /** @param {Selection | null} next */
  function onSelect(next) {
    if (next && !takesTap(table)) return;
    if (next?.held) scrollTo(0, 0);
    select(next);
  }

  const deadEnd = selection?.offered === "nothing";
  const showAll = () => onSelect({ ...selection, offered: "everything" });
  const acting = hasTheTurn(table) && !pending;
  const say = (/** @type {string} */ name) => t(`neko.tip.${name}`);
  return h(
    Layout,
    {
      table,
      board,
      onTurn,
      prompts: promptsOf(state),
      scores: finished
        ? h(NekoResult, { game: state, traced, onTrace: trace })
        : state.status === "playing" && h(Scores, { game, turn: state.turn, hidden }),
      step: acting && selection && !deadEnd && h(NekoStep, { table, selection, onSelect, onMove }),
      otherwise: deadEnd && h(Button, { onClick: showAll }, t("neko.other")),
      actions: acting && !table.preview && h(HandActions, { game: state, onSelect }),
      tip: hasTheTurn(table) && h(Tip, { table, names: tipsOf(state), say }),
      tools: !finished && hideButton,
    },
    h(Declarations, { table }),
    table.state.inferred && state.yellowMatters.length > 0 && h(YellowCorners, { table }),
  );
}

/**
 * The cells to mark for the next tap. A wizard or a god fits nearly everywhere, so theirs are marked
 * only once the player has chosen one.
 * @param {NekoGame} game
 * @param {Selection | null} selection
 */
function nextCells(game, selection) {
  const { cell, held, button } = selection ?? {};
  if (button) return [];
  const wanted = (/** @type {NekoMove} */ move) => {
    if (held) return playsChip(move, held);
    return contentOf(game, cell)?.base
      ? move.type === "god"
      : !["god", "wizard"].includes(move.type);
  };
  return legalMoves(game)
    .filter(wanted)
    .flatMap((move) => cellsOf(move, game));
}

/**
 * Asks the service why the chip, or else anything, cannot be played on a cell.
 * @param {Table} table
 * @param {NekoGame} game
 * @param {string} cell
 * @param {Selection["held"]} held
 */
function explain(table, game, cell, held) {
  if (held?.chip === "god")
    return void table.refuse(localProblem("no-base", () => t("neko.goes.god")));
  table.entered = null;
  table.try(likeliestTry(game, cell, held).move);
}
