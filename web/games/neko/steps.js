// The controls of the player to move, beside the board itself.

import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Step } from "../../table/step.js";
import { Button } from "../../ui/controls.js";
import { nameOf } from "../../ui/seats.js";
import { contentOf, legalMoves, playsChip, written } from "./moves.js";
import { CellPicker, ChipPicker, PlayerPicker } from "./picker.js";

/** @import { NekoGame } from "../../api/schema.js" */
/** @import { HeldChip, NekoMove } from "./moves.js" */

/**
 * The first tap of a move: a cell, a button, or a chip in the hand, which a cell may follow.
 * @typedef {{cell?: string, button?: "trade" | "hold", held?: HeldChip,
 *   offered?: "nothing" | "everything"}} Selection `offered` is for a cell where nothing is legal
 */

/**
 * @param {object} props
 * @param {import("../../table/session.js").Table} props.table
 * @param {Selection} props.selection
 * @param {(next: Selection | null) => void} props.onSelect
 * @param {(move: NekoMove) => void} props.onMove
 */
export function NekoStep({ table, selection: { cell, button, held, offered }, onSelect, onMove }) {
  const game = /** @type {NekoGame} */ (table.state);
  const frame = { table, onClose: () => onSelect(null) };
  const base = held && held.chip !== "god" ? undefined : contentOf(game, cell)?.base;
  if (base || button === "trade") {
    const title = base ? t("neko.swapWith", { name: nameOf(game, base) }) : t("neko.tradeWith");
    const players = game.players.filter(
      ({ seat, left }) => seat !== (base ?? game.turn) && (base || !left),
    );
    /** @param {string} seat */
    const moveWith = (seat) =>
      written(
        game.turn,
        base ? { type: "god", seats: [base, seat] } : { type: "trade", seats: [seat] },
      );
    return h(Step, { ...frame, title }, h(PlayerPicker, { players, moveWith, onMove }));
  }
  if (cell) {
    const picker = h(CellPicker, {
      key: cell,
      game,
      cell,
      held,
      unfiltered: offered === "everything",
      turns: table.turns,
      onMove,
    });
    return h(Step, { ...frame, title: t("neko.whatHappens", { cell }) }, picker);
  }
  if (!held) {
    const picker = h(ChipPicker, { game, onHold: (chip) => onSelect({ held: chip }) });
    return h(Step, { ...frame, title: t("neko.whichChip") }, picker);
  }
  const title = t(`neko.type.${held.chip}`);
  return h(Step, { ...frame, title }, h(WhereItGoes, { game, held, onMove }));
}

/** @param {{game: NekoGame, held: HeldChip, onMove: (move: NekoMove) => void}} props */
function WhereItGoes({ game, held, onMove }) {
  const hand = handOf(game);
  const discard = written(game.turn, { type: "discard", ...held });
  const playable = legalMoves(game).some((move) => playsChip(move, held));
  const mayBeLast = hand === 1 || hand === null;
  const discardable = mayBeLast && (!playable || game.legal.includes(discard.move));
  const verdict =
    hand === 1
      ? t(`neko.lastChip.${!playable ? "discard" : discardable ? "either" : "play"}`)
      : t(playable ? `neko.goes.${held.chip}` : "neko.goesNowhere");
  return [
    h("p", { role: "status" }, verdict),
    discardable &&
      h(
        Button,
        { kind: "primary", onClick: () => onMove(discard) },
        t(hand === 1 ? "neko.discard" : "neko.discardAsLast"),
      ),
  ];
}

/** The chips of the player to move; null while nobody has counted. @param {NekoGame} game */
const handOf = ({ players, turn }) => players.find(({ seat }) => seat === turn)?.hand ?? null;

/**
 * The moves that begin on no cell.
 * @param {{game: NekoGame, onSelect: (selection: Selection) => void}} props
 */
export function HandActions({ game, onSelect }) {
  if (handOf(game) === 1) {
    return h(
      "div",
      { class: "neko-last-chip" },
      h("p", { class: "hint" }, t("neko.nameLastChip")),
      h(ChipPicker, { game, onHold: (held) => onSelect({ held }) }),
    );
  }
  /** @param {"hold" | "trade"} button */
  const props = (button) => ({ class: button, onClick: () => onSelect({ button }) });
  return [
    h(Button, { ...props("hold"), icon: "chips" }, t("neko.iHold")),
    h(Button, { ...props("trade"), icon: "swap" }, t("neko.type.trade")),
  ];
}
