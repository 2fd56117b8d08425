import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createTable, newKey } from "../api/tables.js";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";

/** @import { ComponentChildren } from "preact" */
/**
 * @typedef {object} ScoreProps
 * @property {import("../app/router.js").Params} params
 * @property {ComponentChildren} gameChoice
 * @property {import("../api/schema.js").TableState | null} table the one whose result this is. It
 *   gives the names and the rules
 */

const ReportRecord = lazy("events/report-record.js", "ReportRecord");
export const PhotoButton = lazy("camera/board-photo.js", "PhotoButton");

/** This screen's address, with another view. @param {string | null} view null for the board */
export function addressOf(view) {
  const [path, query] = location.hash.split("?");
  const params = new URLSearchParams(query);
  if (view) params.set("view", view);
  else params.delete("view");
  return `${params}` ? `${path}?${params}` : path;
}

/**
 * Hands in a finished board: as an event's result, or else to the history.
 * @param {Pick<ScoreProps, "table"> & {record: string, busy: boolean, onKeep: () => void}} props
 */
export function HandIn({ table, record, busy, onKeep }) {
  if (table?.event) return h(ReportRecord, { event: table.event.id, table: table.id, record });
  return h(Button, { kind: "primary", disabled: busy, onClick: onKeep }, t("editor.keep"));
}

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

/** @param {{undo: (() => void) | null, onClear: () => void, children?: ComponentChildren}} props */
export function TopRow({ undo, onClear, children }) {
  const names = { label: t("editor.clear"), caption: t("editor.clearBriefly") };
  return h(
    "div",
    { class: "spread editor-row" },
    children,
    h(UndoButton, { undo }),
    h(Button, { icon: "trash", ...names, onClick: onClear }),
  );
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
