import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button, Choice, Select, TextField, Toggle } from "../ui/controls.js";
import { AS_TYPED, form, hint } from "./parts.js";

/**
 * @typedef {object} FormProps
 * @property {Record<string, any>} values a section of the settings, by key
 * @property {import("../api/schema.js").HostDevices} devices
 * @property {(changed: object) => void} choose
 */

export const FORMS = { camera: Camera, serial: Serial, gpio: Gpio, bluetooth: Bluetooth };

const SIZES = ["640×480", "1280×720", "1280×960", "1920×1080"];
const BAUDS = [4800, 9600, 19200, 38400, 57600, 115200, 230400];
const KEY_PINS = { buttons: ["buttons", "undo-button"], keypad: ["rows", "columns", "layout"] };
const SIGNAL_PINS = ["throw-led", "accepted-led", "refused-led", "buzzer"];

/** @param {FormProps} props */
function Camera({ values, devices, choose }) {
  const valueOf = (/** @type {Record<string, any>} */ { kind, device }) =>
    kind === "usb" ? device : kind;
  const options = new Map([["none", t("host.camera.none")]]);
  if (devices.raspberryPi) options.set("pi", t("host.camera.pi"));
  for (const camera of devices.cameras) options.set(valueOf(camera), camera.name);
  const chosen = valueOf(values);
  if (!options.has(chosen)) {
    options.set(chosen, chosen === "command" ? t("host.camera.command") : chosen);
  }
  const size = `${values.width}×${values.height}`;
  return [
    h(Select, {
      label: t("host.camera"),
      hint: !devices.cameras.length && t("host.camera.hint"),
      value: chosen,
      options: [...options].map(([value, label]) => ({ value, label })),
      onChange: (value) =>
        choose(value.startsWith("/") ? { kind: "usb", device: value } : { kind: value }),
    }),
    ["pi", "usb"].includes(values.kind) &&
      h(Select, {
        label: t("host.camera.size"),
        hint: t("host.camera.sizeHint"),
        value: size,
        options: [...new Set([...SIZES, size])].map((value) => ({ value, label: value })),
        onChange: (value) => {
          const [width, height] = value.split("×").map(Number);
          choose({ width, height });
        },
      }),
  ];
}

/** @param {FormProps} props */
function Serial({ values, devices, choose }) {
  /** @type {{search: boolean, ports: string[], exclude: string[], bauds: number[]}} */
  const { search, ports, exclude, bauds } = /** @type {any} */ (values);
  const unplugged = ports.filter((path) => !devices.ports.some((port) => port.path === path));
  /** @param {{path: string, name: string, model: string}} port */
  function toggle({ path, name, model }) {
    const others = exclude.filter((entry) => ![path, model].includes(entry));
    const named = ports.filter((entry) => entry !== path);
    const found = search && model !== "";
    // An id follows a device from socket to socket, but cannot tell twins apart.
    const id = devices.ports.filter((port) => port.model === model).length > 1 ? path : model;
    return h(Toggle, {
      key: path,
      label: name ? `${name} (${path})` : path,
      value: ports.includes(path) || (found && others.length === exclude.length),
      onChange: (on) =>
        choose({
          ports: on && !found ? [...named, path] : named,
          exclude: !on && found ? [...others, id] : others,
        }),
    });
  }
  const rate = bauds.length === 1 ? `${bauds[0]}` : "";
  return [
    h(Toggle, {
      label: t("host.serial.search"),
      value: search,
      onChange: (on) => choose({ search: on }),
    }),
    [...devices.ports, ...unplugged.map((path) => ({ path, name: "", model: "" }))].map(toggle),
    h(Select, {
      label: t("host.serial.baud"),
      value: rate,
      options: [...new Set(["", ...BAUDS.map(String), rate])].map((value) => ({
        value,
        label: value || t("host.serial.usual"),
      })),
      onChange: (value) => choose({ bauds: value ? [Number(value)] : null }),
    }),
  ];
}

/** @param {FormProps} props */
function Gpio({ values, devices, choose }) {
  if (!devices.raspberryPi && values.keys === "none") return hint(t("host.gpio.notAPi"));
  return [
    h(Choice, {
      label: t("host.gpio.keys"),
      value: values.keys,
      options: ["none", "buttons", "keypad"].map((value) => ({
        value,
        label: t(`host.gpio.${value}`),
      })),
      onChange: (keys) => choose({ keys }),
    }),
    values.keys !== "none" &&
      h(
        "details",
        null,
        h("summary", null, t("host.gpio.pins")),
        h(Pins, { key: JSON.stringify(values), values, devices, choose }),
      ),
  ];
}

/** @param {FormProps} props */
function Pins({ values, choose }) {
  const keys = [...KEY_PINS[/** @type {"buttons" | "keypad"} */ (values.keys)], ...SIGNAL_PINS];
  const [typed, setTyped] = useState(() =>
    Object.fromEntries(keys.map((key) => [key, [values[key]].flat().join(", ")])),
  );
  /** What is no number goes as text, so that the service names it. @param {string} key */
  function parsed(key) {
    const words = typed[key].normalize("NFKC").match(/[^\s,、]+/g) ?? [];
    const items = words.map((word) =>
      key !== "layout" && /^\d+$/.test(word) ? Number(word) : word,
    );
    return Array.isArray(values[key]) || items.length > 1 ? items : (items[0] ?? 0);
  }
  return form(
    () => choose(Object.fromEntries(keys.map((key) => [key, parsed(key)]))),
    hint(t("host.gpio.pinsHint")),
    keys.map((key) =>
      h(TextField, {
        key,
        label: t(`host.gpio.pin.${key}`),
        value: typed[key],
        onChange: (text) => setTyped({ ...typed, [key]: text }),
        ...AS_TYPED,
      }),
    ),
    h(Button, { type: "submit" }, t("host.save")),
  );
}

/** @param {FormProps} props */
function Bluetooth({ values, choose }) {
  return h(Toggle, {
    label: t("host.bluetooth.use"),
    value: values.enabled,
    onChange: (enabled) => choose({ enabled }),
  });
}
