import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { go } from "../../../app/router.js";
import { Button, Choice, TextField } from "../../../ui/controls.js";
import { seatLabel } from "../../../ui/seats.js";

/**
 * Chooses another position to analyse: typed here, or laid out in the editor.
 * @param {{headers: Record<string, string>, open: boolean}} props
 */
export function PositionForm({ headers, open }) {
  const [typed, setTyped] = useState(headers);
  const set = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    setTyped({ ...typed, [name]: value });

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    go(`#/analyse?${new URLSearchParams(typed)}`);
  }

  /** @param {string} name @param {string[]} values */
  const rule = (name, values) =>
    h(Choice, {
      label: t(`analysis.rule.${name}`),
      value: typed[name],
      options: values.map((value) => ({ value, label: t(`analysis.rule.${value}`) })),
      onChange: set(name),
    });

  return h(
    "div",
    { class: "stack" },
    h(Button, { icon: "edit", href: "#/position/doves" }, t("analysis.edit")),
    h(
      "details",
      { class: "card position-form", open },
      h("summary", null, t("analysis.type")),
      h(
        "form",
        { class: "stack", onSubmit },
        h(TextField, {
          label: t("analysis.position"),
          hint: t("analysis.positionHint"),
          value: typed.position,
          onChange: set("position"),
          required: true,
          autocapitalize: "off",
          spellcheck: false,
        }),
        h(Choice, {
          label: t("analysis.toMove"),
          value: typed.turn,
          options: ["red", "green"].map((value) => ({ value, label: seatLabel(value) })),
          onChange: set("turn"),
        }),
        rule("returns", ["off", "on"]),
        rule("both", ["mover-loses", "mover-wins", "draw"]),
        h(Button, { kind: "primary", type: "submit" }, t("analysis.submit")),
      ),
    ),
  );
}
