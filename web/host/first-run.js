import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LANGUAGES, language, t } from "../app/i18n.js";
import { recall, remember } from "../app/memory.js";
import { chooseLanguage } from "../app/preferences.js";
import { go } from "../app/router.js";
import { Button, Choice } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { Clock } from "./clock.js";
import { DefaultBox } from "./defaults.js";
import { hint } from "./parts.js";
import { NewPin } from "./pin.js";
import { send } from "./requests.js";
import { Wifi } from "./wifi.js";

/**
 * Wi-Fi comes last, since joining a network takes the host away from this phone.
 * @type {Record<string, import("preact").FunctionComponent<any>>}
 */
const STEPS = { language: Language, date: Clock, box: DefaultBox, pin: NewPin, wifi: Wifi };

/**
 * Leads a new owner through the few things that a host needs. Each can be passed over.
 * @param {import("./screen.js").Part & {step?: string, problem: import("preact").VNode<any>}} props
 */
export function FirstRun({ status, onStatus, step, problem }) {
  const { run, busy, error } = useAction();
  const beforeNext = useRef(async () => {});
  const names = status.controlled ? Object.keys(STEPS) : ["language", "box", "pin"];
  // Teaching a box leads away from here, and the owner comes back to the same step.
  const at = Math.max(0, names.indexOf(step ?? recall("hostStep", "")));
  const name = names[at];
  const last = at === names.length - 1;
  useEffect(() => {
    remember("hostStep", status.setUp ? null : name);
    if (!step) go(`#/host/welcome/${name}`, { replace: true });
  }, [name, step, status.setUp]);

  /** @param {boolean} leave */
  async function next(leave) {
    if (name === "pin" && !leave) await beforeNext.current();
    const setUp = leave || name === "pin" || undefined;
    await send("PUT", "preferences", { language: language(), setUp });
    if (setUp) onStatus({ setUp });
    go(leave ? "#/host" : `#/host/welcome/${names[at + 1]}`);
  }

  return h(
    Page,
    {
      key: name,
      title: t(`host.step.${name}`),
      back: at ? `#/host/welcome/${names[at - 1]}` : "#/",
    },
    hint(t("host.step", { number: at + 1, total: names.length })),
    problem,
    h(STEPS[name], { beforeNext }),
    h(ProblemNotice, { problem: error }),
    h(
      "div",
      { class: "row end" },
      !last &&
        h(Button, { kind: "quiet", onClick: () => run(() => next(true)) }, t("host.skipAll")),
      h(
        Button,
        { kind: "primary", disabled: busy, onClick: () => run(() => next(last)) },
        t(last ? "host.done" : "app.continue"),
      ),
    ),
  );
}

function Language() {
  const { run, error } = useAction();
  return [
    h(Choice, {
      label: t("host.language"),
      hint: t("host.languageHint"),
      value: language(),
      options: Object.entries(LANGUAGES).map(([value, label]) => ({
        value,
        label: h("span", { lang: value }, label),
      })),
      onChange: (code) => run(() => chooseLanguage(code)),
    }),
    h(ProblemNotice, { problem: error }),
  ];
}
