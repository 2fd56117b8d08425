import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button, classes } from "../ui/controls.js";
import { nameOf, SeatBadge, seatColour } from "../ui/seats.js";
import { MissedButton } from "./entry.js";

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });

/**
 * The panel for the second tap of a move, which says whose move it will be. For a keyboard it takes
 * the focus, and afterwards hands it to the board.
 * @param {object} props
 * @param {import("./session.js").Table} props.table
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {boolean} [props.brief] the second tap is on the board, so the focus stays where it is
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Step({ table, title, onClose, brief, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (brief) return undefined;
    focus(panel.current?.querySelector(".table-choices button"));
    return () => focus(document.querySelector(".cell[tabindex='0']"));
  }, [title]);
  useLayoutEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && !document.querySelector("dialog[open]") && onClose();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onClose]);
  const seat = table.state.turn ?? "";
  return h(
    "section",
    {
      class: classes("card step", brief && "brief"),
      style: { "--seat": seatColour(seat) },
      ref: panel,
      "aria-label": title,
    },
    h(
      "header",
      null,
      h(SeatBadge, { seat, name: nameOf(table.state, seat) }),
      h(MissedButton, { table }, t("table.notMyTurn")),
      h(Button, { kind: "quiet", icon: "close", label: t("app.cancel"), onClick: onClose }),
    ),
    h("h2", null, title),
    h("div", { class: "table-choices" }, children),
  );
}

/** @param {Element | null | undefined} element */
function focus(element) {
  if (byKeyboard && element instanceof HTMLElement) element.focus();
}
