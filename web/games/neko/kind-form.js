import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Button, TextField } from "../../ui/controls.js";
import { ask } from "../../ui/sheet.js";
import { kindName, KNOWN_KINDS } from "./words.js";

/** @returns {Promise<string | null>} */
export function askForKind() {
  return ask(t("neko.otherKind"), (onKind) => h(KindForm, { onKind }));
}

/** @param {{onKind: (kind: string) => void}} props */
function KindForm({ onKind }) {
  const [typed, setTyped] = useState("");
  const word = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    onKind(KNOWN_KINDS.find((kind) => kindName(kind) === word) ?? word);
  }
  return h(
    "form",
    { class: "stack", onSubmit },
    h(TextField, {
      label: t("neko.kindOfCat"),
      value: typed,
      onChange: setTyped,
      maxLength: 20,
      autofocus: true,
    }),
    h(Button, { kind: "primary", type: "submit", disabled: !word }, t("app.continue")),
  );
}
