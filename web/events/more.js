import { h } from "preact";
import { useState } from "preact/hooks";
import { get, request } from "../api/client.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { useOrigins } from "../share/origins.js";
import { QrCode } from "../share/qr.js";
import { Button, TextField } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { confirmed, Sheet } from "../ui/sheet.js";
import { Conduct, Schedule } from "./settings.js";

/** @import { EventSettingsChange } from "../api/schema.js" */
/** @import { LiveEvent } from "./session.js" */

/** @param {{event: LiveEvent}} props */
export function More({ event }) {
  const { path, state, me } = event;
  const { run, error } = useAction();
  /** @param {string} file @param {string} label */
  const download = (file, label) =>
    h(Button, { icon: "download", href: `${path}/${file}`, download: "" }, label);
  const signIn = () =>
    run(() =>
      withPin(async (pin) => event.adopt((await get(`${path}/tokens`, { pin })).organiserToken)),
    );
  return [
    h(JoinCode, { event }),
    h(
      "div",
      { class: "stack unprinted" },
      h(Button, { icon: "screen", href: `#/e/${event.id}/screen` }, t("events.bigScreen")),
      h(
        "div",
        { class: "row" },
        download("standings.csv", t("events.standingsCsv")),
        download("results.csv", t("events.resultsCsv")),
        state.settings.format !== "tables" && download("report.trf", "TRF"),
      ),
      h(ProblemNotice, { problem: error }),
      me?.role === "organiser"
        ? h(Organising, { event })
        : h(Button, { kind: "quiet", onClick: signIn }, t("events.signIn")),
    ),
  ];
}

/** The event's one code, or with a token, a referee's. @param {{event: LiveEvent, token?: string}} props */
export function JoinCode({ event: { id }, token }) {
  const origin = useOrigins()?.[0];
  const link = `${origin}/#/e/${id}${token ? `?${new URLSearchParams({ token })}` : ""}`;
  const label = token ? t("events.refereeCode") : t("events.joinCode");
  return h(
    "figure",
    { class: "event-code" },
    origin ? h(QrCode, { text: link, label }) : h("div", { class: "qr" }),
    h("figcaption", null, h("p", null, label), origin && h("small", { class: "hint" }, link)),
  );
}

/** @param {{event: LiveEvent}} props */
function Organising({ event }) {
  const { path, state, token, send } = event;
  const [invitation, setInvitation] = useState("");
  const { run, error } = useAction();
  const round = state.round?.number ?? 0;
  const ended = state.status === "finished";

  /** @param {string} action @param {string} text @param {() => Promise<unknown>} act */
  const careful = (action, text, act) => {
    const onClick = async () =>
      (await confirmed({ title: action, text, action, danger: true })) && run(act);
    return h(Button, { onClick }, action);
  };
  const invite = () =>
    run(async () => setInvitation((await get(`${path}/tokens`, { token })).refereeToken));
  const replace = async () => setInvitation((await send("tokens"))?.refereeToken ?? "");
  const remove = () =>
    request("DELETE", path, undefined, { token }).then(() => go("#/events", { replace: true }));
  return [
    h(Button, { icon: "whistle", onClick: invite }, t("events.invite")),
    h(Settings, { event }),
    h(ProblemNotice, { problem: error ?? event.problem }),
    round > 0 &&
      careful(t("events.undo", { round }), t("events.undoSure"), () =>
        send("rounds/undo", { round }),
      ),
    round > 0 && !ended && careful(t("events.end"), t("events.endSure"), () => send("end")),
    ended &&
      round < state.length &&
      h(Button, { onClick: () => send("end", { ended: false }) }, t("events.goOn")),
    careful(t("events.delete"), t("events.deleteSure"), remove),
    invitation &&
      h(
        Sheet,
        { title: t("events.invite"), onClose: () => setInvitation("") },
        h(JoinCode, { event, token: invitation }),
        h(Button, { kind: "quiet", onClick: replace }, t("events.newCode")),
      ),
  ];
}

/** @param {{event: LiveEvent}} props */
function Settings({ event: { state, send, busy } }) {
  const [changes, setChanges] = useState(/** @type {EventSettingsChange} */ ({}));
  const settings = { ...state.settings, ...changes };
  const onChange = (/** @type {EventSettingsChange} */ change) =>
    setChanges({ ...changes, ...change });
  const save = async () => (await send("settings", { settings: changes })) && setChanges({});
  return h(
    "details",
    { class: "card" },
    h("summary", null, t("events.settings")),
    h(
      "div",
      { class: "stack" },
      h(TextField, {
        label: t("events.name"),
        value: settings.title,
        onChange: (title) => onChange({ title }),
        maxLength: 60,
      }),
      h(Schedule, { settings, onChange }),
      h(Conduct, { settings, onChange }),
      h(
        Button,
        { kind: "primary", disabled: busy || Object.keys(changes).length === 0, onClick: save },
        t("events.save"),
      ),
    ),
  );
}
