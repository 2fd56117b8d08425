import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button, TextField } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { keepSignIn } from "../ui/pin.js";
import { form, hint } from "./parts.js";
import { send } from "./requests.js";

/** @param {{beforeNext?: {current: () => Promise<void>}}} props the first run's Continue saves too */
export function NewPin({ beforeNext }) {
  const [typed, setTyped] = useState("");
  const [saved, setSaved] = useState("");
  const { run, busy, error } = useAction();
  const pin = typed.normalize("NFKC").replace(/\s/g, "");
  async function save() {
    const session = await send("PUT", "pin", { pin });
    if (!session) return;
    keepSignIn(session);
    setSaved(pin);
  }
  if (beforeNext) beforeNext.current = async () => (pin && saved !== pin ? save() : undefined);
  return form(
    () => run(save),
    h(TextField, {
      label: t("host.pin.new"),
      hint: t("host.pin.hint"),
      value: typed,
      onChange: setTyped,
      inputMode: "numeric",
      autocomplete: "off",
    }),
    h(ProblemNotice, { problem: error }),
    pin && saved === pin
      ? h(Notice, { tone: "good" }, t("host.pin.saved"))
      : h(Button, { type: "submit", disabled: busy || !pin }, t("host.pin.save")),
    hint(t("host.pin.forgotten")),
  );
}
