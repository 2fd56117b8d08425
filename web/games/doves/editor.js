import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Dove } from "./art.js";
import { ownedDoveName, placeOf } from "./notation.js";
import { Button, Choice } from "../../ui/controls.js";
import { carry } from "../../ui/drag.js";
import { Grid, marksOf } from "../../ui/grid.js";
import { SeatBadge, seatLabel } from "../../ui/seats.js";
import { dovePlaced, DOVES, EMPTY, FIELD } from "./editor-position.js";

/** @import { DovesPosition } from "./editor-position.js" */

/**
 * The service names cells from the red boss.
 * @param {DovesPosition} position
 * @param {import("../../api/types.js").Problem | null} problem
 */
function faultyCells({ field }, problem) {
  const boss = field.indexOf("B");
  const places = (problem?.faults ?? []).flatMap(({ cells }) => cells ?? []).map(placeOf);
  return boss < 0 ? [] : places.map(({ row, column }) => `${boss + row * FIELD + column}`);
}

/**
 * Dove, then cell, or a drag.
 * @param {{position: DovesPosition, onChange: (position: DovesPosition) => void,
 *   problem: import("../../api/types.js").Problem | null}} props
 */
export function DovesEditor({ position, onChange, problem }) {
  const [held, setHeld] = useState(/** @type {string | null} */ (null));
  const { field } = position;

  /** @param {string} dove @param {string | null} cell null: the hand */
  function place(dove, cell) {
    onChange(dovePlaced(position, dove, cell === null ? null : Number(cell)));
    setHeld(null);
  }

  /** @param {string} cell */
  function onCell(cell) {
    const dove = field[Number(cell)];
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
            label: out ? t("editor.toHand", { dove: name }) : name,
            "aria-pressed": out ? undefined : held === dove,
            onClick: () => (out ? place(dove, null) : setHeld(held === dove ? null : dove)),
            onPointerDown: (/** @type {PointerEvent} */ press) => out || onPress(dove, press),
          },
          h(Dove, { dove }),
        );
      }),
    );
  const rows = Array.from({ length: FIELD }, (_, row) =>
    field.slice(row * FIELD, (row + 1) * FIELD).map((dove, column) => ({
      name: `${row * FIELD + column}`,
      label: `${row + 1}-${column + 1}: ${dove === EMPTY ? t("app.emptyCell") : ownedDoveName(dove)}`,
      look: dove === EMPTY ? undefined : "filled",
      content: dove !== EMPTY && h(Dove, { dove }),
    })),
  );
  return h(
    "div",
    { class: "stack editor-board editor-doves" },
    h("p", { class: "hint" }, t("editor.hint.doves")),
    hand("green"),
    h(
      "div",
      { class: "doves-board draggable" },
      h(Grid, {
        label: t("doves.board"),
        rows,
        marks: marksOf({
          selected: [held && `${field.indexOf(held)}`],
          fault: faultyCells(position, problem),
        }),
        onCell,
        onPress: (cell, press) => onPress(field[Number(cell)], press),
      }),
    ),
    hand("red"),
    h(Choice, {
      label: t("editor.turn"),
      value: position.turn,
      options: Object.keys(DOVES).map((seat) => ({
        value: seat,
        label: h(SeatBadge, { seat, name: "" }),
      })),
      onChange: (turn) => onChange({ ...position, turn }),
    }),
  );
}
