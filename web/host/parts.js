import { h } from "preact";
import { language } from "../app/i18n.js";

/** @param {{title: string, children?: import("preact").ComponentChildren}} props */
export function Card({ title, children }) {
  return h("section", { class: "card stack", "aria-label": title }, h("h2", null, title), children);
}

/** @param {string} text */
export function hint(text) {
  return h("p", { class: "hint" }, text);
}

/**
 * A form whose submission stays on the page.
 * @param {() => void} onSubmit
 * @param {import("preact").ComponentChildren[]} fields
 */
export function form(onSubmit, ...fields) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }
  return h("form", { class: "stack", onSubmit: submit }, ...fields);
}

/** For a name or a password, which a phone must not capitalise or correct. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", spellcheck: false };

/** @param {number} millis */
export function day(millis) {
  return new Date(millis).toLocaleDateString(language(), { dateStyle: "medium" });
}

/** @param {number} millis @param {string} [timeZone] this phone's, unless it knows this one */
export function moment(millis, timeZone) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  try {
    return new Date(millis).toLocaleString(language(), { ...style, timeZone });
  } catch {
    return new Date(millis).toLocaleString(language(), style);
  }
}
