import { h } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Dove } from "./art.js";
import { classes } from "../../ui/controls.js";
import { carry } from "../../ui/drag.js";
import { Grid, placesOf, turned } from "../../ui/grid.js";
import { cellName, ownedDoveName, placeOf } from "./notation.js";

/** @import { Place } from "./notation.js" */

/** Four cells of doves, and one on each side for a dove that steps outward. */
const SIDE = 6;

/**
 * Draws the doves and their walls, and knows no rules.
 * @param {object} props
 * @param {import("../../api/schema.js").DovesGame["board"]} props.board
 * @param {import("../../ui/grid.js").Marks} [props.marks]
 * @param {number} [props.turns] quarter turns clockwise
 * @param {(cell: string, place: Place) => void} [props.onCell]
 * @param {(dove: string) => void} [props.onLift] a drag has begun
 * @param {(dove: string, cell: string | null) => void} [props.onDrop] null when off the board
 */
export function DovesBoard({ board, marks, turns: given, onCell, onLift, onDrop }) {
  const turns = given ?? 0;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const top = useFirstLine(board, "row");
  const left = useFirstLine(board, "column");
  const doves = new Map(board.doves.map((piece) => [cellName(piece), piece.dove]));
  const rows = turned(
    Array.from({ length: SIDE }, (_, row) =>
      Array.from({ length: SIDE }, (_, column) => {
        const name = cellName({ row: top + row, column: left + column });
        const dove = doves.get(name);
        const label = `${row + 1}-${column + 1}: ${dove ? ownedDoveName(dove) : t("app.emptyCell")}`;
        return { name, label, look: dove && "filled", holds: dove };
      }),
    ),
    turns,
  );
  const places = placesOf(rows);
  const pieces = [...doves]
    .flatMap(([name, dove]) => {
      const place = places.get(name);
      return place ? { dove, look: marks?.[name], ...place } : [];
    })
    // A node that changes its place among its siblings loses its transition.
    .sort((a, b) => (a.dove < b.dove ? -1 : 1));
  const { rows: rowWalls, columns: columnWalls } = board.walls;
  const [above, beside] = turns % 2 ? [columnWalls, rowWalls] : [rowWalls, columnWalls];

  /** @param {"x" | "y"} axis */
  function spanOf(axis) {
    const lines = pieces.map((piece) => piece[axis]);
    return [Math.min(...lines), Math.max(...lines) + 1];
  }

  /** @param {string} cell @param {PointerEvent} event */
  function onPress(cell, event) {
    const dove = doves.get(cell);
    const card = root.current?.querySelector(`[data-dove="${dove}"] svg`);
    if (!dove || !card || !onDrop) return;
    carry(event, card, { onLift: () => onLift?.(dove), onDrop: (to) => onDrop(dove, to) });
  }

  return h(
    "div",
    { class: classes("doves-board", onDrop && "draggable"), ref: root },
    h(
      Grid,
      {
        label: [t("doves.board"), above && t("doves.wallsAbove"), beside && t("doves.wallsBeside")]
          .filter(Boolean)
          .join(", "),
        rows,
        marks,
        turns: given,
        onCell: onCell && ((/** @type {string} */ cell) => onCell(cell, placeOf(cell))),
        onPress,
      },
      above && walls("y", spanOf("y"), beside ? spanOf("x") : [0, SIDE]),
      beside && walls("x", spanOf("x"), above ? spanOf("y") : [0, SIDE]),
      h(
        "div",
        { class: "pieces" },
        pieces.map(({ dove, look, x, y }) =>
          h(
            "div",
            {
              key: dove,
              class: classes("piece", look),
              "data-dove": dove,
              style: { "--x": x, "--y": y },
            },
            h(Dove, { dove }),
          ),
        ),
      ),
    ),
  );
}

/**
 * The first row or column in view. The view stays put on the real table while the doves fit in it.
 * @param {import("../../api/schema.js").DovesGame["board"]} board
 * @param {"row" | "column"} axis
 */
function useFirstLine({ doves, drift }, axis) {
  const lines = doves.length ? doves.map((dove) => dove[axis] + drift[axis]) : [0];
  const latest = Math.min(...lines) - 1;
  const earliest = Math.max(...lines) + 2 - SIDE;
  const first = useRef(Math.round((earliest + latest) / 2));
  first.current = Math.min(latest, Math.max(earliest, first.current));
  return first.current - drift[axis];
}

/**
 * @param {"x" | "y"} axis
 * @param {number[]} lines where the two walls stand
 * @param {number[]} extent where each begins and ends
 */
function walls(axis, lines, [from, to]) {
  return lines.map((at) =>
    h("div", { class: `wall ${axis}`, style: { "--at": at, "--from": from, "--to": to } }),
  );
}
