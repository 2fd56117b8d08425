import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Button } from "../../ui/controls.js";
import { SeatBadge } from "../../ui/seats.js";
import { candidates, playsChip, SHAPES, written } from "./moves.js";
import { Option, pictureOf, pictureOfHeld } from "./option.js";

/** @import { NekoGame } from "../../api/schema.js" */
/** @import { HeldChip, NekoMove } from "./moves.js" */

const askForKind = async () => (await import("./kind-form.js")).askForKind();

/** @param {NekoGame} game */
export const boxOf = ({ rules }) => rules["box-name"] ?? "";

/**
 * What can happen on one cell, each drawn as it will look.
 * @param {object} props
 * @param {NekoGame} props.game
 * @param {string} props.cell
 * @param {HeldChip} [props.held] the chip, if the player has named it
 * @param {boolean} props.unfiltered whether it opens with the illegal chips too
 * @param {number} props.turns
 * @param {(move: NekoMove) => void} props.onMove
 */
export function CellPicker({ game, cell, held, unfiltered, turns, onMove }) {
  const [everything, setEverything] = useState(unfiltered);
  const [newKinds, setNewKinds] = useState(/** @type {string[]} */ ([]));
  const isLegal = (/** @type {NekoMove} */ { move }) => game.legal.includes(move);
  const all = candidates(game, cell, [...new Set([...game.kinds, ...newKinds])]);
  // The cans of other kinds stay in view, so that a player who holds one learns why it fails.
  const catchable = all.some((move) => move.type === "can" && isLegal(move));
  const offered = all.filter(
    (move) =>
      everything ||
      (held
        ? isLegal(move) && playsChip(move, held)
        : isLegal(move) || (catchable && move.type === "can")),
  );

  async function addKind() {
    const kind = await askForKind();
    if (kind) setNewKinds([...newKinds, kind]);
  }

  /** @param {NekoMove} move */
  const option = (move) =>
    h(Option, {
      ...pictureOf(move, turns),
      key: move.move,
      box: boxOf(game),
      move: move.move,
      doubtful: !isLegal(move) && !newKinds.includes(move.kind ?? ""),
      onClick: () => onMove(move),
    });

  return h(
    "div",
    { class: "neko-options" },
    offered.map(option),
    h(
      Button,
      { kind: "quiet", onClick: () => setEverything(!everything) },
      t(everything ? "neko.legalOnly" : "neko.other"),
    ),
    everything &&
      game.anyKind &&
      all[0].type !== "road" &&
      h(Button, { kind: "quiet", icon: "plus", onClick: addKind }, t("neko.otherKind")),
  );
}

/**
 * The chips that a hand can hold.
 * @param {{game: NekoGame, onHold: (held: HeldChip) => void}} props
 */
export function ChipPicker({ game, onHold }) {
  const removed = game.rules.without?.split(" ") ?? [];
  /** @type {HeldChip[]} */
  const chips = [
    ...SHAPES.map((road) => ({ chip: "road", road })),
    { chip: "cat" },
    ...game.kinds.map((kind) => ({ chip: "can", kind })),
    { chip: "wizard" },
    { chip: "god" },
  ];

  async function holdOtherCan() {
    const kind = await askForKind();
    if (kind) onHold({ chip: "can", kind });
  }

  /** @param {HeldChip} held */
  const option = (held) =>
    h(Option, {
      ...pictureOfHeld(held),
      box: boxOf(game),
      move: written(game.turn, { type: "discard", ...held }).move,
      onClick: () => onHold(held),
    });

  return h(
    "div",
    { class: "neko-options" },
    chips.filter(({ chip }) => !removed.includes(chip)).map(option),
    game.anyKind && h(Button, { kind: "quiet", onClick: holdOtherCan }, t("neko.otherKind")),
  );
}

/**
 * @param {object} props
 * @param {{seat: string, name: string}[]} props.players
 * @param {(seat: string) => NekoMove} props.moveWith
 * @param {(move: NekoMove) => void} props.onMove
 */
export function PlayerPicker({ players, moveWith, onMove }) {
  return h(
    "div",
    { class: "neko-partners" },
    players.map(({ seat, name }) =>
      h(
        Button,
        { "data-move": moveWith(seat).move, onClick: () => onMove(moveWith(seat)) },
        h(SeatBadge, { seat, name }),
      ),
    ),
  );
}
