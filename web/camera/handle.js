import { h } from "preact";
import { useRef } from "preact/hooks";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A point on a picture, in percent, that is dragged or moved by the arrow keys.
 * @param {{kind: string, label: string, x: number, y: number, step: number,
 *   onMove: (x: number, y: number) => void, children?: import("preact").ComponentChildren}} props
 */
export function Handle({ kind, label, x, y, step, onMove, children }) {
  // From the finger to the corner, so that the corner does not jump when it is grabbed.
  const grip = useRef([0, 0]);

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const [atX, atY] = placeOf(event);
    grip.current = [x - atX, y - atY];
    handleOf(event).setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const [atX, atY] = placeOf(event);
    if (handleOf(event).hasPointerCapture(event.pointerId)) {
      onMove(atX + grip.current[0], atY + grip.current[1]);
    }
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    onMove(x + arrow[0] * step, y + arrow[1] * step);
  }

  return h(
    "button",
    {
      type: "button",
      class: kind,
      style: { left: `${x}%`, top: `${y}%` },
      "aria-label": `${label} (${Math.round(x)}%, ${Math.round(y)}%)`,
      onPointerDown,
      onPointerMove,
      onKeyDown,
    },
    children,
  );
}

/** @param {Event} event */
function handleOf(event) {
  return /** @type {HTMLElement} */ (event.currentTarget);
}

/** @param {PointerEvent} event */
function placeOf(event) {
  const box = /** @type {Element} */ (handleOf(event).parentElement).getBoundingClientRect();
  return [
    ((event.clientX - box.left) / box.width) * 100,
    ((event.clientY - box.top) / box.height) * 100,
  ];
}
