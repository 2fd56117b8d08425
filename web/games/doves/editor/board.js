import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Button, Choice } from "../../../ui/controls.js";
import { carry } from "../../../ui/drag.js";
import { Grid, marksOf, turned } from "../../../ui/grid.js";
import { SeatBadge, seatLabel } from "../../../ui/seats.js";
import { Dove } from "../art.js";
import { ownedDoveName, placeOf } from "../notation.js";
import { cellName, dovePlaced, DOVES, EMPTY, FIELD, indexOf } from "./position.js";

/** @import { DovesPosition } from "./position.js" */
/** @typedef {{position: DovesPosition, onChange: (position: DovesPosition) => void}} Edited */

/**
 * The service names a cell as it was sent, or else from the red boss.
 * @param {DovesPosition} position
 * @param {string} name
 */
function fieldCell({ field }, name) {
  if (name.includes("-")) return name;
  const { row, column } = placeOf(name);
  return field.includes("B") ? cellName(field.indexOf("B") + row * FIELD + column) : null;
}

/**
 * Dove, then cell, or a drag.
 * @param {Edited & {faults: string[], turns?: number}} props
 */
export function DovesEditor({ position, onChange, faults, turns }) {
  const [held, setHeld] = useState(/** @type {string | null} */ (null));
  const { field } = position;

  /** @param {string} dove @param {string | null} cell null: the hand */
  function place(dove, cell) {
    onChange(dovePlaced(position, dove, cell === null ? null : indexOf(cell)));
    setHeld(null);
  }

  /** @param {string} cell */
  function onCell(cell) {
    const dove = field[indexOf(cell)];
    if (held && held !== dove) place(held, cell);
    else setHeld(held || dove === EMPTY ? null : dove);
  }

  /** @param {string} dove @param {PointerEvent} press */
  function onPress(dove, press) {
    const card = /** @type {Element} */ (press.currentTarget).querySelector(".dove");
    if (card) carry(press, card, { onLift: () => setHeld(null), onDrop: (to) => place(dove, to) });
  }

  const hand = (/** @type {"red" | "green"} */ seat) =>
    h(
      "div",
      { class: "editor-hand", role: "group", "aria-label": seatLabel(seat) },
      DOVES[seat].map((dove) => {
        const out = field.includes(dove);
        const name = ownedDoveName(dove);
        return h(
          Button,
          {
            kind: "quiet",
            class: out && "out",
            label: out ? t("doves.toHand", { dove: name }) : name,
            "aria-pressed": out ? undefined : held === dove,
            onClick: () => (out ? place(dove, null) : setHeld(held === dove ? null : dove)),
            onPointerDown: (/** @type {PointerEvent} */ press) => out || onPress(dove, press),
          },
          h(Dove, { dove }),
        );
      }),
    );
  const cells = field.map((dove, index) => ({
    name: cellName(index),
    label: `${cellName(index)}: ${dove === EMPTY ? t("app.emptyCell") : ownedDoveName(dove)}`,
    look: dove === EMPTY ? undefined : "filled",
    content: dove !== EMPTY && h(Dove, { dove }),
  }));
  const rows = Array.from({ length: FIELD }, (_, row) =>
    cells.slice(row * FIELD, (row + 1) * FIELD),
  );
  const upright = (turns ?? 0) < 2;
  return h(
    "div",
    { class: "stack editor-board editor-doves" },
    h("p", { class: "hint" }, t("doves.editHint")),
    hand(upright ? "green" : "red"),
    h(
      "div",
      { class: "doves-board draggable" },
      h(Grid, {
        label: t("doves.board"),
        rows: turned(rows, turns ?? 0),
        turns,
        marks: marksOf({
          selected: [held && field.includes(held) ? cellName(field.indexOf(held)) : null],
          doubt: position.doubts,
          fault: faults.map((name) => fieldCell(position, name)),
        }),
        onCell,
        onPress: (cell, press) => onPress(field[indexOf(cell)], press),
      }),
    ),
    hand(upright ? "red" : "green"),
  );
}

/** @param {Edited & {game?: {players: {seat: string, name: string}[]}}} props */
export function WhoIsNext({ position, onChange, game }) {
  return h(Choice, {
    label: t("editor.turn"),
    value: position.turn,
    options: Object.keys(DOVES).map((seat, index) => ({
      value: seat,
      label: h(SeatBadge, { seat, name: game?.players[index].name ?? "" }),
    })),
    onChange: (turn) => onChange({ ...position, turn }),
  });
}
