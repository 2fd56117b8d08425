import { h } from "preact";
import { said, t } from "../app/i18n.js";
import { Icon } from "./icons.js";

/** @import { Problem } from "../api/schema.js" */

const ICONS = /** @type {const} */ ({
  info: "info",
  good: "check",
  warning: "warning",
  error: "warning",
});
const TOAST_MILLIS = 4000;
const ANNOUNCEMENTS_KEPT = 5;

/** @param {{tone?: keyof typeof ICONS, children?: import("preact").ComponentChildren}} props */
export function Notice({ tone = "info", children }) {
  return h(
    "div",
    { class: `notice ${tone}`, role: tone === "error" ? "alert" : "status" },
    h(Icon, { name: ICONS[tone] }),
    h("div", null, children),
  );
}

/**
 * What the service said was wrong, with each fault; nothing for null.
 * @param {{problem: Problem | null, withoutLine?: boolean}} props `withoutLine` where the user
 *   wrote no record, so that a line's number would only puzzle them
 */
export function ProblemNotice({ problem, withoutLine }) {
  if (!problem) return null;
  const message =
    withoutLine && problem.withoutLine ? said(problem.withoutLine) : messageOf(problem);
  const faults = problem.faults?.map((fault) => h("li", null, messageOf(fault)));
  return h(Notice, { tone: "error" }, faults?.length ? h("ul", null, faults) : message);
}

/**
 * A problem's sentence in the language of the moment. Call it when drawing, and keep the problem.
 * @param {{reason: string, message: string, translations?: Record<string, string>}} problem
 */
export function messageOf({ reason, message, translations }) {
  if (translations) return said(translations);
  if (reason === "unreachable") return t("app.unreachable");
  return reason === "failed" ? t("app.failed") : message;
}

/**
 * Says something to a screen reader only.
 * @param {string} text
 */
export function announce(text) {
  const announcer = /** @type {Element} */ (document.getElementById("announcer"));
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/**
 * Shows a short line for a moment.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const line = document.createElement("p");
  Object.assign(line, { className: "toast", role: "status", textContent: text });
  (document.querySelector("dialog[open]") ?? document.body).append(line);
  setTimeout(() => line.remove(), TOAST_MILLIS);
}
