import { h } from "preact";
import { useState } from "preact/hooks";
import { language, said, t } from "../app/i18n.js";
import { Button, Toggle } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";
import { Clock } from "./clock.js";
import { Card, hint } from "./parts.js";
import { send } from "./requests.js";

/** @import { Part } from "./screen.js" */

/** @param {Part} props */
export function Computer(props) {
  return props.status.controlled
    ? [h(Power, props), h(Clock, null), h(Kiosk, props)]
    : hint(t("host.notControlled"));
}

/** @param {Part} props */
export function Update({ status }) {
  return [
    h("p", null, t("host.updateHow", { version: status.version })),
    h("code", { class: "host-command" }, "sudo apt install ./nekohato_*_all.deb"),
    hint(t("host.updateWhy")),
  ];
}

/** @param {Part} props */
function Power({ status }) {
  const [asked, setAsked] = useState({ action: "", run: "" });
  const { run, error } = useAction();
  /** @param {"restart" | "shutdown"} action */
  async function ask(action) {
    const title = t(`host.${action}`);
    const text = t(`host.${action}.question`);
    if (!(await confirmed({ title, text, action: title, danger: true }))) return;
    if ((await send("POST", action)) === null) setAsked({ action, run: status.run });
  }
  return h(
    Card,
    { title: t("host.power") },
    h(
      "div",
      { class: "row" },
      h(Button, { onClick: () => run(() => ask("restart")) }, t("host.restart")),
      h(Button, { onClick: () => run(() => ask("shutdown")) }, t("host.shutdown")),
    ),
    asked.run === status.run && h(Notice, null, t(`host.${asked.action}.begun`)),
    h(ProblemNotice, { problem: error }),
  );
}

/** @param {Part} props */
function Kiosk({ status, onStatus }) {
  const { run, error } = useAction();
  /** @param {boolean} kiosk */
  async function turn(kiosk) {
    await send("PUT", "preferences", { kiosk, language: language() });
    onStatus({ kiosk });
  }
  return h(
    Card,
    { title: t("host.kiosk") },
    status.kioskProblem && !status.kiosk
      ? hint(said(status.kioskProblem))
      : h(Toggle, {
          label: t("host.kiosk.show"),
          value: status.kiosk,
          onChange: (on) => run(() => turn(on)),
        }),
    h(ProblemNotice, { problem: error }),
  );
}
