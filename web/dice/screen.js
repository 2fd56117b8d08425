import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/client.js";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { withPin } from "../ui/pin.js";
import { SourceCard } from "./card.js";
import { PostedDice } from "./posted.js";
import { useSources } from "./source.js";

const BluetoothChooser = lazy("bluetooth/chooser.js", "BluetoothChooser");
const TraySettings = lazy("camera/tray.js", "TraySettings");

/**
 * Every source, and the host's settings for them.
 * @param {{params: {table?: string}}} props `table` is the one to go back to
 */
export function Screen({ params }) {
  const { data, connected, sources } = useSources();
  const [pin, setPin] = useState("");
  const { run, error } = useAction();
  const usable = sources.filter(({ state }) => state !== "unavailable");
  const cards = [...usable, ...sources.filter((source) => !usable.includes(source))].map((source) =>
    h(SourceCard, { key: source.id, source, pattern: data?.patterns[source.id] }),
  );
  // Tried first, so that a sign-in that has ended asks for the PIN again.
  const unlock = () =>
    run(() => withPin((pin) => get("/api/host/pin", { pin }).then(() => setPin(pin))));
  return h(
    Page,
    {
      title: t("dice.title"),
      back: params.table ? `#/t/${encodeURIComponent(params.table)}` : "#/",
    },
    data && !connected && h(Notice, { tone: "warning" }, t("dice.offline")),
    data && !usable.length && h(Notice, null, t("dice.none")),
    cards,
    // Only once the cards are there, which would push the button from under a finger.
    pin
      ? [BluetoothChooser, TraySettings, PostedDice].map((part) => h(part, { pin }))
      : data && h(Button, { icon: "plus", onClick: unlock }, t("dice.settings")),
    pin && h(Button, { href: "#/host/devices" }, t("dice.devices")),
    h(ProblemNotice, { problem: error }),
  );
}
