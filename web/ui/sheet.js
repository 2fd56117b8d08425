import { h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../app/i18n.js";
import { useUniqueId } from "./id.js";
import { Button } from "./controls.js";

/**
 * A modal dialog, open while it is rendered: from the bottom on a phone, centred on a wide screen.
 * @param {{title: string, onClose: () => void, children?: import("preact").ComponentChildren}} props
 */
export function Sheet({ title, onClose, children }) {
  const id = useUniqueId();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  const onClick = (/** @type {Event} */ event) => event.target === dialog.current && onClose();
  /** @param {Event} event a file chooser inside sends one too */
  function onCancel(event) {
    if (event.target !== dialog.current || !event.cancelable) return;
    event.preventDefault();
    onClose();
  }
  // The browser closes it anyway at a second Escape, but only the owner may take it away.
  function onForcedClose() {
    if (dialog.current?.isConnected) dialog.current.showModal();
    onClose();
  }
  const handlers = { onCancel, onClose: onForcedClose, onClick };
  return h(
    "dialog",
    { class: "sheet", ref: dialog, "aria-labelledby": id, ...handlers },
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "spread" },
        h("h2", { id }, title),
        h(Button, { kind: "quiet", icon: "close", label: t("app.close"), onClick: onClose }),
      ),
      children,
    ),
  );
}

/**
 * Shows a sheet until it gives an answer, or is closed, which answers null.
 * @param {string} title
 * @param {(answer: (value: any) => void) => import("preact").ComponentChildren} content
 * @returns {Promise<any>}
 */
export function ask(title, content) {
  return new Promise((resolve) => {
    const host = document.body.appendChild(document.createElement("div"));
    const onClose = () => answer(null);
    /** @param {unknown} value */
    function answer(value) {
      removeEventListener("hashchange", onClose);
      render(null, host);
      host.remove();
      resolve(value);
    }
    addEventListener("hashchange", onClose);
    render(h(Sheet, { title, onClose }, content(answer)), host);
  });
}

/**
 * @param {{title: string, text?: string, action: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export async function confirmed({ title, text, action, danger }) {
  const agreed = await ask(title, (answer) => [
    text && h("p", null, text),
    h(
      "div",
      { class: "row end" },
      h(Button, { onClick: () => answer(false) }, t("app.cancel")),
      h(Button, { kind: danger ? "danger" : "primary", onClick: () => answer(true) }, action),
    ),
  ]);
  return agreed === true;
}
