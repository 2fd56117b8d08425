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
import { nameOf } from "../../ui/seats.js";
import { NekoBoard } from "./board.js";
import { cellsOf, playsChip, readMove, SHAPES, withChip } from "./moves.js";
import { CellPicker, LastChipPicker, PlayerPicker } from "./picker.js";
import { NekoResult, pathsOf } from "./result.js";
import { Scores } from "./scores.js";

/** @import { NekoGame } from "../../api/types.js" */
/** @import { NekoMove } from "./moves.js" */
/** @import { Table } from "../../table/session.js" */

/**
 * The first tap of a move: a cell, the trade button, or the last chip's name, which a cell may follow.
 * @typedef {{cell?: string, trading?: boolean, shown?: NekoMove}} Selection
 */

/** @param {{table: Table}} props */
export function NekoPlay({ table }) {
  const state = /** @type {NekoGame} */ (table.state);
  const game = /** @type {NekoGame} */ (table.preview ?? state);
  const [turns, setTurns] = useRemembered(`turns.${table.id}`, 0);
  /** @type {ReturnType<typeof useSelection<Selection>>} */
  const [selection, select] = useSelection(table);
  /** @type {ReturnType<typeof useSelection<string>>} */
  const [traced, trace] = useSelection(table);
  const pendingText = pendingMove(table);
  const pending = pendingText?.startsWith(`${state.turn} `) ? readMove(pendingText) : null;

  /** @param {string} move */
  function onMove(move) {
    select(null);
    enter(table, move);
  }

  /** @param {string} cell */
  function onCell(cell) {
    if (!takesTap(table)) return;
    const [from, to] = [baseOn(state, selection?.cell), baseOn(state, cell)];
    if (cell === selection?.cell) return select({ shown: selection.shown });
    if (from && to) return onMove(`${state.turn} god ${from} ${to}`);
    const usable = legalMoves(state).some((move) => cellsOf(move, state).includes(cell));
    if (!usable) explainCell(table, state, cell);
    const sweet = state.board.cells.some((held) => held.cell === cell && held.sweet);
    select({ shown: selection?.shown, cell: sweet || (to && !usable) ? undefined : cell });
  }

  const board = h(NekoBoard, {
    board: pending ? withChip(game.board, pending) : game.board,
    marks: marksOf({
      reach: game.players.find(({ seat }) => seat === state.turn)?.reach,
      last: game.status !== "finished" && game.lastCells,
      legal: hasTheTurn(table) && !table.preview && !pending && nextCells(state, selection),
      selected: [selection?.cell],
      pending: pending && cellsOf(pending, state),
      fault: table.problem?.cells,
    }),
    seat: state.turn,
    paths: game.status === "finished" ? pathsOf(game, traced) : [],
    turns,
    onCell: isEntering(table) ? onCell : undefined,
  });

  /** @param {Selection | null} next */
  const choose = (next) => takesTap(table) && select(next);
  const acting = hasTheTurn(table) && !pending;
  return h(Layout, {
    table,
    board,
    onTurn: () => setTurns((turns + 1) % 4),
    step: acting && selection && stepOf(state, selection, { turns, choose, onMove }),
    actions: acting && !table.preview && h(HandActions, { game: state, choose }),
    summary:
      state.status === "finished"
        ? h(NekoResult, { game: state, traced, onTrace: trace })
        : h(Scores, { table, game }),
  });
}

/**
 * The moves that begin on no cell.
 * @param {{game: NekoGame, choose: (selection: Selection) => void}} props
 */
function HandActions({ game, choose }) {
  if (game.players.find(({ seat }) => seat === game.turn)?.hand === 1) {
    return h(
      "div",
      { class: "last-chip" },
      h("p", { class: "hint" }, t("neko.nameLastChip")),
      h(LastChipPicker, { game, onShow: (shown) => choose({ shown }) }),
    );
  }
  const onClick = () => choose({ trading: true });
  return h(Button, { class: "trade", icon: "swap", onClick }, t("neko.type.trade"));
}

/**
 * What the second tap chooses from.
 * @param {NekoGame} game
 * @param {Selection} selection
 * @param {{turns: number, choose: (next: Selection | null) => void, onMove: (move: string) => void}} entry
 */
function stepOf(game, { cell, trading, shown }, { turns, choose, onMove }) {
  const onClose = () => choose(null);
  const base = baseOn(game, cell);
  if (base || trading) {
    const title = base ? t("neko.swapWith", { name: nameOf(game, base) }) : t("neko.tradeWith");
    const action = base ? `god ${base}` : "trade";
    const players = game.players.filter(({ seat }) => seat !== (base ?? game.turn));
    const moveWith = (/** @type {string} */ seat) => `${game.turn} ${action} ${seat}`;
    return h(Step, { title, onClose }, h(PlayerPicker, { players, moveWith, onMove }));
  }
  if (cell) {
    const picker = h(CellPicker, { key: cell, game, cell, shown: shown ?? null, turns, onMove });
    return h(Step, { title: t("neko.whatHappens", { cell }), onClose }, picker);
  }
  if (!shown) return null;

  const playable = legalMoves(game).some((move) => playsChip(move, shown));
  const discardable = game.legal.includes(shown.text) || !playable;
  const verdict = !playable ? "discard" : discardable ? "either" : "play";
  const discard = { kind: /** @type {const} */ ("primary"), onClick: () => onMove(shown.text) };
  return h(
    Step,
    { title: t(`neko.type.${shown.target}`), onClose },
    h("p", { role: "status" }, t(`neko.lastChip.${verdict}`)),
    discardable && h(Button, discard, t("neko.discard")),
  );
}

/**
 * The cells to mark for the next tap. A wizard or a god fits nearly everywhere, so theirs are marked
 * only once the player has chosen one.
 * @param {NekoGame} game
 * @param {Selection | null} selection
 */
function nextCells(game, selection) {
  const { cell, shown, trading } = selection ?? {};
  if (trading) return [];
  const wanted = (/** @type {NekoMove} */ move) => {
    if (baseOn(game, cell)) return move.type === "god";
    return shown ? playsChip(move, shown) : move.type !== "god" && move.type !== "wizard";
  };
  return legalMoves(game)
    .filter(wanted)
    .flatMap((move) => cellsOf(move, game));
}

/**
 * Asks the service why nothing can be played on a cell, with the likeliest move there.
 * @param {Table} table
 * @param {NekoGame} game
 * @param {string} name
 */
async function explainCell(table, game, name) {
  const cell = game.board.cells.find((held) => held.cell === name);
  const shape = game.rules["box-roads"]?.match(/[NESW]+/)?.[0] ?? SHAPES[3];
  let action = `road ${name} ${shape}`;
  if (cell?.cat) action = `can ${name} ${cell.cat.kind}`;
  else if (cell?.road) action = `cat ${name} ${game.kinds[0]}`;
  await table.try(`${game.turn} ${action}`);
  // The chip was our guess, so the referee is not offered to let it stand.
  table.set({ refusedMove: null });
}

/** @param {NekoGame} game */
function legalMoves(game) {
  return game.legal.map(readMove);
}

/**
 * @param {NekoGame} game
 * @param {string | undefined} cell
 */
function baseOn(game, cell) {
  return game.board.cells.find((held) => held.cell === cell)?.base;
}
