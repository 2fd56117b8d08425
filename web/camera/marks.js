import { h } from "preact";
import { t } from "../app/i18n.js";
import { classes } from "../ui/controls.js";

/**
 * Rings each die that was read. It lies over a picture, and fills its parent.
 * @param {{dice: import("../api/schema.js").Sighting["dice"]}} props
 */
export function Marks({ dice }) {
  const order = dice.length === 2 ? [t("camera.firstMark"), t("camera.secondMark")] : [];
  return h(
    "div",
    { class: "camera-marks", "aria-hidden": true },
    dice.map(({ x, y, size, face, sure }, index) =>
      h(
        "div",
        {
          class: classes("camera-mark", !sure && "doubtful"),
          style: { left: `${x * 100}%`, top: `${y * 100}%`, width: `${size * 175}%` },
        },
        h("b", null, sure ? face : "?"),
        order[index] && h("small", null, order[index]),
      ),
    ),
  );
}
