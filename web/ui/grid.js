import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { classes } from "./controls.js";

/** @import { ComponentChildren } from "preact" */

/**
 * By cell, any of "legal", "last", "reach", "selected", "fault", "danger", "doubt" and "pending", separated
 * by spaces. Each has a shape of its own, and is read out.
 * @typedef {Record<string, string>} Marks
 */

/** @typedef {{name: string, label: string, look?: string, holds?: string, content?: ComponentChildren}} GridCell */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The cells of a board: taps, arrow keys and labels. Children are drawn over them.
 * @param {object} props
 * @param {string} props.label
 * @param {GridCell[][]} props.rows as they are seen
 * @param {Marks} [props.marks]
 * @param {number} [props.turns] how far the rows were turned, for a mark on the north side
 * @param {(cell: string) => void} [props.onCell]
 * @param {(cell: string, event: PointerEvent) => void} [props.onPress] where a drag may begin
 * @param {ComponentChildren} [props.children]
 */
export function Grid({ label, rows, marks = {}, turns, onCell, onPress, children }) {
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [stop, setStop] = useState(0);
  const columns = rows[0].length;
  const tabStop = Math.min(stop, rows.length * columns - 1);

  /** @param {KeyboardEvent} event @param {number} row @param {number} column */
  function onKey(event, row, column) {
    if (event.key === "Enter" || event.key === " ") {
      onCell?.(rows[row][column].name);
    } else if (event.key in ARROWS && onCell) {
      const [down, right] = ARROWS[event.key];
      const next = grid.current?.children[row + down]?.children[column + right];
      if (next instanceof HTMLElement) next.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {GridCell} cell @param {number} row @param {number} column */
  function drawCell({ name, label, look, holds, content }, row, column) {
    const shown = marks[name]?.split(" ").filter(Boolean) ?? [];
    const index = row * columns + column;
    return h(
      "div",
      {
        role: "gridcell",
        class: classes("cell", look, ...shown),
        "data-cell": name,
        "data-holds": holds,
        "aria-label": [label, ...shown.map((mark) => t(`app.mark.${mark}`))].join(", "),
        tabIndex: onCell && (index === tabStop ? 0 : -1),
        onFocus: () => setStop(index),
        onClick: () => onCell?.(name),
        onPointerDown: (/** @type {PointerEvent} */ event) => onPress?.(name, event),
        onKeyDown: (/** @type {KeyboardEvent} */ event) => onKey(event, row, column),
      },
      content,
    );
  }

  return h(
    "div",
    { class: "grid", style: { "--rows": rows.length, "--columns": columns } },
    h(
      "div",
      { role: "grid", ref: grid, "aria-label": label, class: classes(onCell && "tappable") },
      rows.map((cells, row) =>
        h(
          "div",
          { role: "row" },
          cells.map((cell, column) => drawCell(cell, row, column)),
        ),
      ),
    ),
    children,
    turns !== undefined &&
      h("span", { class: "north", "data-side": turns, "aria-hidden": true }, "N"),
  );
}

/**
 * Rows as they are seen after quarter turns clockwise.
 * @template T
 * @param {T[][]} rows
 * @param {number} turns
 * @returns {T[][]}
 */
export function turned(rows, turns) {
  if (turns % 4 === 0) return rows;
  const once = rows[0].map((_, column) => rows.map((cells) => cells[column]).reverse());
  return turned(once, turns - 1);
}

/**
 * Where each cell is among the rows.
 * @param {{name: string}[][]} rows
 */
export function placesOf(rows) {
  return new Map(rows.flatMap((cells, y) => cells.map(({ name }, x) => [name, { x, y }])));
}

/**
 * Joins lists of cells into marks: `marksOf({legal: ["1-2"], last: ["1-2", "3-3"]})`.
 * @param {Record<string, Iterable<string | null | undefined> | null | undefined | false>} cellsByMark
 * @returns {Marks}
 */
export function marksOf(cellsByMark) {
  /** @type {Marks} */
  const marks = {};
  for (const [mark, cells] of Object.entries(cellsByMark)) {
    for (const cell of new Set(cells || [])) if (cell) marks[cell] = classes(marks[cell], mark);
  }
  return marks;
}
