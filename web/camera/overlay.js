import { h } from "preact";
import { t } from "../app/i18n.js";
import { Handle } from "./handle.js";
import { isClockwise, pointIn } from "./quad.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Quad } from "./quad.js" */

const KEY_STEP = 0.5;

/**
 * Outlines over a picture.
 * @param {{plain?: number[][][], doubtful?: Quad[]}} props
 */
export function Outlines({ plain = [], doubtful = [] }) {
  const box = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  return h(
    "svg",
    { class: "camera-overlay", ...box },
    plain.map((points) => h("polygon", { points: points.join(" ") })),
    doubtful.map((points) => h("polygon", { class: "doubtful", points: points.join(" ") })),
  );
}

/**
 * A small drawing on a cell of a picture, off its middle so that the real piece still shows.
 * @param {{outline: Quad, children?: ComponentChildren}} props
 */
export function OnCell({ outline, children }) {
  const across = outline.map(([x]) => x);
  const width = `${(Math.max(...across) - Math.min(...across)) * 45}%`;
  const style = { ...placed(pointIn(outline, 0.75, 0.75)), width };
  return h("span", { class: "camera-read", style, "aria-hidden": true }, children);
}

/** @param {{outline: Quad, children?: ComponentChildren}} props */
export function CellLabel({ outline, children }) {
  const style = placed(pointIn(outline, 0.6, 0.6));
  return h("span", { class: "camera-label", style, "aria-hidden": true }, children);
}

/**
 * Four corners to drag, and the grid between them.
 * @param {{corners: Quad, rows?: number, columns?: number, onChange: (corners: Quad) => void}} props
 */
export function Corners({ corners, rows = 1, columns = 1, onChange }) {
  const lines = (/** @type {number} */ count) =>
    Array.from({ length: count - 1 }, (_, at) => (at + 1) / count);
  const grid = [
    corners,
    ...lines(rows).map((down) => [pointIn(corners, 0, down), pointIn(corners, 1, down)]),
    ...lines(columns).map((across) => [pointIn(corners, across, 0), pointIn(corners, across, 1)]),
  ];
  /** @param {number} index @param {number[]} percent */
  function move(index, percent) {
    const point = percent.map((part) => Math.min(1, Math.max(0, part / 100)));
    const moved = corners.map((old, at) => (at === index ? point : old));
    if (isClockwise(moved)) onChange(moved);
  }
  return [
    h(Outlines, { plain: grid }),
    corners.map(([x, y], index) =>
      h(Handle, {
        kind: "camera-corner",
        label: t("camera.corner", { number: index + 1 }),
        x: x * 100,
        y: y * 100,
        step: KEY_STEP,
        onMove: (...percent) => move(index, percent),
      }),
    ),
  ];
}

/** @param {number[]} point */
function placed([x, y]) {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}
