import { h } from "preact";
import { usePoll } from "../api/poll.js";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { SourceCard } from "../dice/card.js";
import { PostedDice } from "../dice/posted.js";
import { useSources } from "../dice/source.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { hostToken } from "../ui/pin.js";
import { FORMS } from "./device-forms.js";
import { Card, hint } from "./parts.js";
import { read, send } from "./requests.js";

/** @import { HostDevices } from "../api/schema.js" */

const BluetoothChooser = lazy("bluetooth/chooser.js", "BluetoothChooser");
const TraySettings = lazy("camera/tray.js", "TraySettings");
const POLL_MILLIS = 3000;

/** Each kind of device: its settings, and under them the live devices, to try. */
export function Devices() {
  const load = () => /** @type {Promise<HostDevices>} */ (read("devices"));
  const { data: devices, setData } = usePoll(load, () => POLL_MILLIS, []);
  const { data: live, sources } = useSources();
  const pin = hostToken() ?? "";
  if (!devices) return null;
  const { bluetooth, camera } = devices.sections;
  const cards = (/** @type {string} */ kind) =>
    sources
      .filter((source) => source.kind === kind)
      .map((source) =>
        h(SourceCard, { key: source.id, source, pattern: live?.patterns[source.id] }),
      );
  const section = (/** @type {keyof typeof FORMS} */ name) =>
    h(Section, { name, devices, onChange: setData });
  return [
    section("camera"),
    camera.values.kind !== "none" && h(TraySettings, { pin }),
    section("serial"),
    cards("serial"),
    section("gpio"),
    cards("gpio"),
    section("bluetooth"),
    bluetooth.values.enabled && h(BluetoothChooser, { pin }),
    cards("bluetooth"),
    h(PostedDice, { pin }),
    cards("http"),
  ];
}

/**
 * @param {{name: keyof typeof FORMS, devices: HostDevices,
 *   onChange: (devices: HostDevices) => void}} props
 */
function Section({ name, devices, onChange }) {
  const { values, fromPage, fromFile } = devices.sections[name];
  const { run, error } = useAction();
  /** @param {string} method @param {object} [body] */
  const change = (method, body) =>
    run(async () => onChange((await send(method, `devices/${name}`, body)) ?? devices));
  const choose = (/** @type {object} */ changed) =>
    change("PUT", { values: { ...values, ...changed } });
  const origin = fromPage.length ? "page" : fromFile.length ? "file" : "usual";
  return h(
    Card,
    { title: t(`host.device.${name}`) },
    h(FORMS[name], { values, devices, choose }),
    h(ProblemNotice, { problem: error }),
    hint(t(`host.origin.${origin}`, { keys: (fromPage.length ? fromPage : fromFile).join(", ") })),
    origin === "page" &&
      h(
        Button,
        { kind: "quiet", icon: "undo", onClick: () => change("DELETE") },
        t("host.origin.back"),
      ),
  );
}
