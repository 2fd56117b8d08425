import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button, classes, TextField } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";

/** @import { Problem } from "../api/schema.js" */

const MAX_LENGTH = 200;

/**
 * Makes a ruling, with the reason that everybody will see.
 * @param {object} props
 * @param {string} props.action the button's name
 * @param {boolean} [props.required] whether the ruling needs a reason
 * @param {boolean} [props.disabled]
 * @param {import("preact").ComponentChildren} [props.instead] stands in the button's place
 * @param {(reason: string | undefined) => Promise<Problem | null | undefined>} props.send undefined
 *   if the referee thought better of it
 * @param {() => void} props.onDone
 */
export function ReasonForm({ action, required, disabled, instead, send, onDone }) {
  const [reason, setReason] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (instead) return;
    setBusy(true);
    const failure = await send(reason.trim() || undefined);
    setBusy(false);
    setProblem(failure ?? null);
    if (failure === null) onDone();
  }
  const ready = !disabled && !(required && !reason.trim());
  return h(
    "form",
    { class: "referee-reason", onSubmit },
    h(TextField, {
      label: t(required ? "referee.reason" : "referee.optionalReason"),
      hint: t("referee.reasonHint"),
      value: reason,
      onChange: setReason,
      maxLength: MAX_LENGTH,
    }),
    h(
      "div",
      { class: classes("stack", ready && "afloat") },
      h(ProblemNotice, { problem, withoutLine: true }),
      instead || h(Button, { kind: "primary", type: "submit", disabled: busy || !ready }, action),
    ),
  );
}
