import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { describeMove } from "../../../table/describe.js";
import { Button } from "../../../ui/controls.js";
import { Diagram } from "./diagram.js";
import { verdict } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Analysis } from "../../../api/schema.js" */

/**
 * Every analysis screen: the board and its controls, and beside or below them what is said of it.
 * @param {{board: ComponentChildren, controls?: ComponentChildren, children?: ComponentChildren}} props
 */
export function Study({ board, controls, children }) {
  return h(
    "div",
    { class: "analysis" },
    h("div", { class: "analysis-board stack" }, board, controls),
    h("div", { class: "stack" }, children),
  );
}

/**
 * Buttons that go through the steps 0 to `last`.
 * @param {{at: number, last: number, label: string, onChange: (at: number) => void}} props
 */
export function Steps({ at, last, label, onChange }) {
  // Not `disabled`, which would drop the keyboard's focus at either end.
  /** @param {"first" | "back" | "next" | "last"} icon @param {number} to */
  const step = (icon, to) =>
    h(Button, {
      icon,
      label: t(`app.step.${icon}`),
      "aria-disabled": to === at,
      onClick: () => onChange(to),
    });
  return h(
    "div",
    { class: "spread analysis-steps", "data-repeat": true },
    step("first", 0),
    step("back", Math.max(0, at - 1)),
    h("span", null, label),
    step("next", Math.min(last, at + 1)),
    step("last", last),
  );
}

/**
 * Best play from a position, to step through on the board.
 * @param {{analysis: Analysis, turns?: number, onClose: () => void}} props
 */
export function Line({ analysis, turns, onClose }) {
  const { line } = analysis;
  const [at, setAt] = useState(1);
  const { game } = line[at - 1] ?? analysis;
  const label = t("analysis.plyOf", { at, count: line.length });
  return h(
    Study,
    {
      board: h(Diagram, { game, turns }),
      controls: h(Steps, { at, last: line.length, label, onChange: setAt }),
    },
    h(
      "section",
      { class: "card stack analysis-line" },
      h("h2", null, verdict(analysis)),
      h(
        "p",
        { role: "status" },
        at > 0 ? describeMove(line[at - 1].parts, game) : t("analysis.lineStart"),
      ),
      h(Button, { icon: "close", onClick: onClose }, t("analysis.closeLine")),
    ),
  );
}
