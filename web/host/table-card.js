import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { isLoopback, useOrigins } from "../share/origins.js";
import { QrCode } from "../share/qr.js";
import { Button, Choice, TextField } from "../ui/controls.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { AS_TYPED } from "./parts.js";
import { useRead } from "./requests.js";
import { wifiCode } from "./wifi-code.js";

/** A card for each table, with the codes for the Wi-Fi and the page. It never holds the PIN. */
export function TableCard() {
  const { data, error } = useRead("wifi");
  const origins = useOrigins();
  if (!data || !origins) return h(ProblemNotice, { problem: error });
  return h(CardForm, { wifi: data, origin: origins[0] });
}

/** @param {{wifi: import("../api/schema.js").HostWifi, origin: string}} props */
function CardForm({ wifi, origin }) {
  const [kind, setKind] = useState(wifi.mode === "hotspot" ? "hotspot" : "network");
  const [name, setName] = useState(wifi.mode === "joined" ? (wifi.network ?? "") : "");
  const [password, setPassword] = useState("");
  const hotspot = kind === "hotspot";
  const network = hotspot ? wifi.hotspot : { name, password };
  const address = hotspot ? origin.replace(/\/\/.*:/, "//10.42.0.1:") : origin;
  return [
    h(
      "div",
      { class: "stack unprinted" },
      wifi.mode !== "unmanaged" &&
        h(Choice, {
          label: t("host.card.for"),
          value: kind,
          options: [
            { value: "network", label: t("host.card.network") },
            { value: "hotspot", label: t("host.hotspot") },
          ],
          onChange: setKind,
        }),
      !hotspot && [
        h(TextField, { label: t("host.wifi.name"), value: name, onChange: setName, ...AS_TYPED }),
        h(TextField, {
          label: t("host.wifi.password"),
          hint: t("host.card.hint"),
          value: password,
          onChange: setPassword,
          ...AS_TYPED,
        }),
      ],
      isLoopback(address) && h(Notice, { tone: "warning" }, t("host.card.loopback")),
      h(Button, { kind: "primary", onClick: () => print() }, t("host.card.print")),
    ),
    h(
      "ol",
      { class: "plain host-table-card" },
      network.name &&
        code(t("host.card.join"), wifiCode(network), [
          network.name,
          network.password || t("host.card.noPassword"),
        ]),
      code(t("host.card.open"), address, [address]),
    ),
  ];
}

/** @param {string} title @param {string} text @param {string[]} lines for typing it instead */
function code(title, text, lines) {
  return h(
    "li",
    null,
    h("h2", null, title),
    h(QrCode, { text, label: title }),
    lines.map((line) => h("p", null, line)),
  );
}
