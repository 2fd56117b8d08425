import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button, TextField } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Sheet } from "../ui/sheet.js";
import { AS_TYPED, Card, form, hint } from "./parts.js";

/** @import { WifiPart } from "./wifi.js" */
/** @typedef {import("../api/schema.js").HostWifi["networks"][number]} Network */

/** @type {Network} */
const HIDDEN = { name: "", strength: 0, security: "password", known: false };

/** @param {WifiPart} props */
export function Networks({ wifi, change }) {
  const [chosen, setChosen] = useState(/** @type {Network | null} */ (null));
  const { run, error } = useAction();
  const row = (/** @type {Network} */ network) =>
    h(
      Button,
      {
        key: network.name,
        class: "host-network",
        disabled: network.security === "unsupported" && !network.known,
        onClick: () => setChosen(network),
      },
      h("bdi", null, network.name),
      h(
        "small",
        null,
        `${t(`host.wifi.${network.known ? "known" : network.security}`)} · ${network.strength}%`,
      ),
    );
  return h(
    Card,
    { title: t("host.wifi.networks") },
    wifi.networks.map(row),
    h(
      "div",
      { class: "row" },
      h(
        Button,
        { kind: "quiet", icon: "search", onClick: () => run(() => change("POST", "/scan")) },
        t("host.wifi.scan"),
      ),
      h(Button, { kind: "quiet", onClick: () => setChosen(HIDDEN) }, t("host.wifi.other")),
    ),
    h(ProblemNotice, { problem: error }),
    chosen && h(Join, { wifi, change, network: chosen, onClose: () => setChosen(null) }),
  );
}

/** @param {WifiPart & {network: Network, onClose: () => void}} props */
function Join({ wifi, change, network, onClose }) {
  const [name, setName] = useState(network.name);
  const [password, setPassword] = useState("");
  const [begun, setBegun] = useState(false);
  const { run, busy, error } = useAction();
  const address = useLoad(() => get("/api/host"), []).data?.localOrigin;
  async function join() {
    await change("POST", "/join", { name, password });
    setBegun(true);
  }
  // They stay in view, since this phone is about to lose the host.
  const directions = [
    h("p", null, t(address ? "host.wifi.then" : "host.wifi.thenLookUp", { address })),
    hint(t("host.wifi.otherwise", wifi.hotspot)),
  ];
  return h(
    Sheet,
    { title: network.name || t("host.wifi.other"), onClose },
    begun
      ? [...directions, h(Button, { onClick: onClose }, t("host.done"))]
      : form(
          () => run(join),
          !network.name &&
            h(TextField, {
              label: t("host.wifi.name"),
              value: name,
              onChange: setName,
              ...AS_TYPED,
            }),
          network.security === "password" &&
            h(TextField, {
              label: t("host.wifi.password"),
              hint: network.known && t("host.wifi.knownHint"),
              value: password,
              onChange: setPassword,
              ...AS_TYPED,
            }),
          directions,
          h(ProblemNotice, { problem: error }),
          h(
            Button,
            { kind: "primary", type: "submit", disabled: busy || !name },
            t("host.wifi.join"),
          ),
        ),
  );
}
