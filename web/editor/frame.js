import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createTable, newKey } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";

/** @import { ComponentChildren } from "preact" */
/** @typedef {{params: import("../app/router.js").Params, gameChoice: ComponentChildren}} ScoreProps */

export const PhotoButton = (/** @type {any} */ props) => props && null;

/**
 * Opens a table for a record. A retry after a lost answer opens the same one.
 * @returns {(record: string) => Promise<void>}
 */
export function useTableOpener() {
  const last = useRef({ record: "", key: "" });
  return async (record) => {
    if (last.current.record !== record) last.current = { record, key: newKey() };
    go(`#/t/${await createTable(record, { key: last.current.key })}`);
  };
}

/**
 * The layout of the editor: the board beside all else, and a bar that stays in view.
 * @param {object} props
 * @param {ComponentChildren} props.top
 * @param {ComponentChildren} props.board
 * @param {ComponentChildren} props.bar the ways out
 * @param {ComponentChildren} [props.above] stays in view with the bar
 * @param {import("../api/schema.js").Problem | null} props.problem
 * @param {ComponentChildren} [props.children]
 */
export function Frame({ top, board, bar, above, problem, children }) {
  return h(
    "div",
    { class: "editor" },
    h("div", { class: "editor-top stack" }, top),
    h("div", { class: "editor-main" }, board),
    h("div", { class: "editor-side stack" }, children),
    h(
      "div",
      { class: "editor-bar stack" },
      h(ProblemNotice, { problem, withoutLine: true }),
      above,
      h("div", { class: "spread editor-ways" }, bar),
    ),
  );
}

/** @param {{undo: (() => void) | null}} props */
export function UndoButton({ undo }) {
  const names = { label: t("editor.undo"), caption: t("editor.undoBriefly") };
  return h(Button, { icon: "undo", ...names, "data-repeat": true, disabled: !undo, onClick: undo });
}

/** @param {{onClick: () => void}} props */
export function ClearButton({ onClick }) {
  const names = { label: t("editor.clear"), caption: t("editor.clearBriefly") };
  return h(Button, { icon: "trash", ...names, onClick });
}

/** @param {{hint?: string, children?: ComponentChildren}} props */
export function NamesAndRules({ hint, children }) {
  return h(
    "details",
    { class: "editor-rules" },
    h("summary", null, t("editor.namesAndRules"), hint && h("small", { class: "hint" }, hint)),
    h("div", { class: "stack" }, children),
  );
}

/** Takes the focus, since it replaces what had it. @param {{children?: ComponentChildren}} props */
export function Outcome({ children }) {
  const banner = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => banner.current?.focus(), []);
  return h("div", { class: "editor-outcome night", ref: banner, tabIndex: -1 }, children);
}
