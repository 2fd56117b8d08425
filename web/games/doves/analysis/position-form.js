import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { go } from "../../../app/router.js";
import { HouseRules } from "../../../start/house-rules.js";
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
    go(`#/analyse?${new URLSearchParams(Object.entries(typed).filter(([, value]) => value))}`);
  }

  return h(
    "div",
    { class: "stack" },
    h(
      Button,
      { icon: "edit", href: `#/score/doves?${new URLSearchParams(headers)}` },
      t("analysis.edit"),
    ),
    h(
      "details",
      { class: "card analysis-form", open },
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
          value: typed.turn ?? "red",
          options: ["red", "green"].map((value) => ({ value, label: seatLabel(value) })),
          onChange: set("turn"),
        }),
        h(HouseRules, {
          game: "doves",
          rules: { returns: typed.returns, both: typed.both },
          except: ["turn", "repetition"],
          onChange: ({ returns, both }) => setTyped({ ...typed, returns, both }),
        }),
        h(Button, { kind: "primary", type: "submit" }, t("analysis.submit")),
      ),
    ),
  );
}
