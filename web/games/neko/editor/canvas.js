import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { NekoBoard } from "../board.js";
import { followDrag } from "../../../ui/drag.js";
import { roadsDrawn } from "./position.js";
import { endsAlong } from "./stroke.js";

/** @import { NekoPosition, Size } from "./position.js" */
/** @import { End, Point } from "./stroke.js" */

const INSIDE = 0.001;

/**
 * @param {{x: number, y: number}} pixel @param {DOMRect} box @param {Size} size @param {number} turns
 * @returns {Point} on the board as it lies unturned
 */
function pointOn({ x, y }, box, { rows, columns }, turns) {
  let [across, down] = [(x - box.left) / box.width, (y - box.top) / box.height];
  for (let turn = 0; turn < turns; turn++) [across, down] = [down, 1 - across];
  /** @param {number} part @param {number} cells */
  const within = (part, cells) => Math.min(cells - INSIDE, Math.max(0, part * cells));
  return { x: within(across, columns), y: within(down, rows) };
}

/**
 * A board on which a drag draws roads, whichever tool a tap uses.
 * @param {object} props
 * @param {Size} props.size
 * @param {NekoPosition} props.position
 * @param {{seat: string, name: string}[]} props.players
 * @param {number} [props.turns]
 * @param {import("../../../ui/grid.js").Marks} props.marks
 * @param {(cell: string) => void} props.onTap
 * @param {(position: NekoPosition) => void} props.onDraw
 */
export function NekoCanvas({ size, position, players, turns, marks, onTap, onDraw }) {
  const [wet, setWet] = useState(/** @type {End[]} */ ([]));
  // A mouse that is let go in the cell where it was pressed also clicks.
  const drew = useRef(false);

  /** @param {PointerEvent} press */
  function onPointerDown(press) {
    const grid = /** @type {Element} */ (press.target).closest(".grid");
    if (!grid) return;
    const path = [pointOn(press, grid.getBoundingClientRect(), size, turns ?? 0)];
    followDrag(press, {
      onMove(_, event) {
        path.push(pointOn(event, grid.getBoundingClientRect(), size, turns ?? 0));
        setWet(endsAlong(path));
      },
      onEnd() {
        const ends = endsAlong(path);
        drew.current = ends.length > 0;
        setWet([]);
        if (drew.current) onDraw(roadsDrawn(position, ends));
      },
    });
  }

  const forget = () => (drew.current = false);
  return h(
    "div",
    {
      class: "editor-canvas",
      onPointerDown,
      // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
      onTouchMove: (/** @type {Event} */ event) => wet.length > 0 && event.preventDefault(),
      onPointerDownCapture: forget,
      onKeyDownCapture: forget,
    },
    h(NekoBoard, {
      board: { ...size, cells: roadsDrawn(position, wet).cells },
      players,
      turns,
      marks,
      onCell: (cell) => drew.current || onTap(cell),
    }),
  );
}
