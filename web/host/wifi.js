import { h } from "preact";
import { useState } from "preact/hooks";
import { usePoll } from "../api/poll.js";
import { language, said, t } from "../app/i18n.js";
import { Button, Select, TextField, Toggle } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";
import { Networks } from "./networks.js";
import { AS_TYPED, Card, form } from "./parts.js";
import { read, send, useRead } from "./requests.js";

/** @import { HostWifi } from "../api/schema.js" */

/**
 * @typedef {object} WifiPart
 * @property {HostWifi} wifi
 * @property {(method: string, path: string, body?: object) => Promise<void>} change
 */

const POLL_MILLIS = 3000;

export function Wifi() {
  const load = () => /** @type {Promise<HostWifi>} */ (read("wifi"));
  const { data: wifi, setData } = usePoll(load, () => POLL_MILLIS, []);
  const { run, error } = useAction();
  if (!wifi) return null;
  /** @type {WifiPart["change"]} */
  async function change(method, path, body) {
    setData((await send(method, `wifi${path}`, body)) ?? wifi);
  }
  /** @param {boolean} managed */
  async function manage(managed) {
    const action = t("host.wifi.stop");
    const question = { title: action, text: t("host.wifi.stopQuestion"), action, danger: true };
    if (wifi?.mode !== "hotspot" || (await confirmed(question)))
      await change("PUT", "", { managed });
  }
  const managed = wifi.mode !== "unmanaged";
  return [
    h(Toggle, {
      label: t("host.wifi.manage"),
      hint: t("host.wifi.manageHint"),
      value: managed,
      onChange: (on) => run(() => manage(on)),
    }),
    h(ProblemNotice, { problem: error }),
    managed && [
      h(Notice, null, t(`host.wifi.mode.${wifi.mode}`, { name: wifi.network ?? "" })),
      wifi.problem && h(Notice, { tone: "warning" }, said(wifi.problem)),
      wifi.country !== null && h(Country, { wifi, change }),
      wifi.mode !== "off" && h(Networks, { wifi, change }),
      h(Hotspot, { wifi, change }),
    ],
  ];
}

/** @param {WifiPart} props */
function Country({ wifi, change }) {
  /** @type {string[]} */
  const codes = useRead("wifi/country").data?.countries ?? [];
  const { run, error } = useAction();
  const names = new Intl.DisplayNames(language(), { type: "region" });
  const options = codes
    .map((value) => ({ value, label: names.of(value) ?? value }))
    .sort((a, b) => a.label.localeCompare(b.label, language()));
  return [
    h(Select, {
      label: t("host.wifi.country"),
      hint: t("host.wifi.countryHint"),
      value: wifi.country ?? "",
      options: wifi.country ? options : [{ value: "", label: "—" }, ...options],
      onChange: (country) => run(() => change("PUT", "/country", { country })),
    }),
    h(ProblemNotice, { problem: error }),
  ];
}

/** @param {WifiPart} props */
function Hotspot({ wifi, change }) {
  const [name, setName] = useState(wifi.hotspot.name);
  const [password, setPassword] = useState(wifi.hotspot.password);
  const { run, busy, error } = useAction();
  const edited = name !== wifi.hotspot.name || password !== wifi.hotspot.password;
  /** @param {boolean} always */
  async function save(always) {
    const action = t("host.hotspot.start");
    const address = `http://10.42.0.1${location.port && ":"}${location.port}`;
    const text = t("host.hotspot.question", { name, password, address });
    const cutsOff = wifi.mode === "hotspot" ? edited : always;
    if (cutsOff && !(await confirmed({ title: t("host.hotspot"), text, action }))) return;
    await change("PUT", "/hotspot", { name, password, always });
  }
  return h(
    Card,
    { title: t("host.hotspot") },
    form(
      () => run(() => save(wifi.alwaysHotspot)),
      h(TextField, { label: t("host.hotspot.name"), value: name, onChange: setName, ...AS_TYPED }),
      h(TextField, {
        label: t("host.hotspot.password"),
        value: password,
        onChange: setPassword,
        ...AS_TYPED,
      }),
      edited && h(Button, { type: "submit", disabled: busy }, t("host.save")),
    ),
    h(Toggle, {
      label: t("host.hotspot.always"),
      hint: t("host.hotspot.alwaysHint"),
      value: wifi.alwaysHotspot,
      onChange: (always) => run(() => save(always)),
    }),
    h(ProblemNotice, { problem: error }),
  );
}
