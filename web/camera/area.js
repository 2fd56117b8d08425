import { h } from "preact";
import { t } from "../app/i18n.js";
import { Handle } from "./handle.js";

/** @import { Area } from "../api/schema.js" */

const LEAST_SIDE = 10;
const KEY_STEP = 2;

/**
 * The marked part of a picture. With `onChange`, two corners can be dragged or moved by arrow keys.
 * @param {{area: Area, onChange?: (area: Area) => void, children?: import("preact").ComponentChildren}} props
 */
export function AreaFrame({ area, onChange, children }) {
  const { left, top, right, bottom } = area;
  return [
    h(
      "div",
      {
        class: "camera-area",
        style: { inset: `${top}% ${100 - right}% ${100 - bottom}% ${left}%` },
      },
      children,
    ),
    onChange && [
      h(Handle, {
        kind: "camera-area-corner start",
        step: KEY_STEP,
        label: t("camera.topLeft"),
        x: left,
        y: top,
        onMove: (x, y) =>
          onChange({
            ...area,
            left: within(x, 0, right - LEAST_SIDE),
            top: within(y, 0, bottom - LEAST_SIDE),
          }),
      }),
      h(Handle, {
        kind: "camera-area-corner end",
        step: KEY_STEP,
        label: t("camera.bottomRight"),
        x: right,
        y: bottom,
        onMove: (x, y) =>
          onChange({
            ...area,
            right: within(x, left + LEAST_SIDE, 100),
            bottom: within(y, top + LEAST_SIDE, 100),
          }),
      }),
    ],
  ];
}

/** @param {number} value @param {number} least @param {number} most */
function within(value, least, most) {
  return Math.min(most, Math.max(least, Math.round(value)));
}
