import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Can, Cat, KNOWN_KINDS } from "./art/cats.js";
import { Chip, Emblem, Road } from "./art/chips.js";
import { Button, classes, TextField } from "../../ui/controls.js";
import { SeatBadge } from "../../ui/seats.js";
import { ask } from "../../ui/sheet.js";
import { candidates, playsChip, readMove, SHAPES } from "./moves.js";
import { canName, catName, kindName, roadName, turnEnds } from "./words.js";

/** @import { NekoGame, NekoPlayer } from "../../api/types.js" */
/** @import { NekoMove } from "./moves.js" */

/**
 * What can happen on one cell, each drawn as it will look.
 * @param {object} props
 * @param {NekoGame} props.game
 * @param {string} props.cell
 * @param {NekoMove | null} props.shown the last chip, if the player has named it
 * @param {number} props.turns
 * @param {(move: string) => void} props.onMove
 */
export function CellPicker({ game, cell, shown, turns, onMove }) {
  const [everything, setEverything] = useState(false);
  const [newKinds, setNewKinds] = useState(/** @type {string[]} */ ([]));
  const isLegal = (/** @type {NekoMove} */ move) => game.legal.includes(move.text);
  const all = candidates(game, cell, [...new Set([...game.kinds, ...newKinds])]);
  // The cans of other kinds stay in view, so that a player who holds one learns why it fails.
  const catchable = all.some((move) => move.type === "can" && isLegal(move));
  const offered = all.filter(
    (move) =>
      everything ||
      (shown
        ? isLegal(move) && playsChip(move, shown)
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
      key: move.text,
      move: move.text,
      doubtful: !isLegal(move) && !newKinds.includes(move.detail),
      onClick: () => onMove(move.text),
    });

  return h(
    "div",
    { class: "options" },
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
 * The chips that a last one can be, each as the discard that shows it.
 * @param {{game: NekoGame, onShow: (shown: NekoMove) => void}} props
 */
export function LastChipPicker({ game, onShow }) {
  const removed = game.rules.without?.split(" ") ?? [];
  const discard = (/** @type {string} */ chip) => readMove(`${game.turn} discard ${chip}`);
  const chips = [
    ...SHAPES.map((ends) => `road ${ends}`),
    "cat",
    ...game.kinds.map((kind) => `can ${kind}`),
    "wizard",
    "god",
  ]
    .map(discard)
    .filter((shown) => !removed.includes(shown.target));

  async function showOtherCan() {
    const kind = await askForKind();
    if (kind) onShow(discard(`can ${kind}`));
  }

  return h(
    "div",
    { class: "options" },
    chips.map((shown) =>
      h(Option, { ...pictureOfShown(shown), move: shown.text, onClick: () => onShow(shown) }),
    ),
    game.anyKind && h(Button, { kind: "quiet", onClick: showOtherCan }, t("neko.otherKind")),
  );
}

/**
 * @param {object} props
 * @param {NekoPlayer[]} props.players
 * @param {(seat: string) => string} props.moveWith
 * @param {(move: string) => void} props.onMove
 */
export function PlayerPicker({ players, moveWith, onMove }) {
  return h(
    "div",
    { class: "partners" },
    players.map(({ seat, name }) =>
      h(
        Button,
        { "data-move": moveWith(seat), onClick: () => onMove(moveWith(seat)) },
        h(SeatBadge, { seat, name }),
      ),
    ),
  );
}

/**
 * @param {{name: string, caption?: string, art: import("preact").ComponentChildren, move: string,
 *   doubtful?: boolean, onClick: () => void}} props
 */
function Option({ name, caption, art, move, doubtful, onClick }) {
  const label = doubtful ? t("neko.illegalOption", { name }) : name;
  return h(
    "button",
    { class: classes("option", doubtful && "doubtful"), "data-move": move, title: label, onClick },
    h(Chip, { tile: true }, art),
    caption && h("span", { class: "caption", "aria-hidden": true }, caption),
    h("span", { class: "unseen" }, label),
  );
}

/**
 * @param {NekoMove} move
 * @param {number} turns
 */
function pictureOf({ type, detail, marked }, turns) {
  if (type === "cat" || type === "can") {
    return {
      name: (type === "cat" ? catName : canName)(detail, marked),
      caption: kindName(detail),
      art:
        type === "cat"
          ? h(Cat, { kind: detail, red: marked })
          : h(Can, { kind: detail, yellow: marked }),
    };
  }
  const ends = turnEnds(detail, turns);
  if (type === "road") return { name: roadName(ends), art: h(Road, { ends }) };
  const hat = h("g", { transform: "scale(.45)" }, h(Emblem, { type: "wizard" }));
  return {
    name: `${t("neko.type.wizard")}, ${roadName(ends)}`,
    caption: t("neko.turnRoad"),
    art: [h(Road, { ends }), hat],
  };
}

/** @param {NekoMove} shown */
function pictureOfShown(shown) {
  const type = shown.target;
  if (type === "road" || type === "can") return pictureOf({ ...shown, type }, 0);
  const name = t(`neko.type.${type}`);
  const art = type === "god" || type === "wizard" ? h(Emblem, { type }) : h(Cat, { kind: "tabby" });
  return { name, caption: name, art };
}

/** @returns {Promise<string | null>} */
function askForKind() {
  return ask(t("neko.otherKind"), (onKind) => h(KindForm, { onKind }));
}

/** @param {{onKind: (kind: string) => void}} props */
function KindForm({ onKind }) {
  const [typed, setTyped] = useState("");
  const word = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    onKind(KNOWN_KINDS.find((kind) => kindName(kind) === word) ?? word);
  }
  return h(
    "form",
    { class: "stack", onSubmit },
    h(TextField, {
      label: t("neko.kindOfCat"),
      value: typed,
      onChange: setTyped,
      maxLength: 20,
      autofocus: true,
    }),
    h(Button, { kind: "primary", type: "submit", disabled: !word }, t("app.continue")),
  );
}
