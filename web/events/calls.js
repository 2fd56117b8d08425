import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { callsOf } from "./results.js";

/** @import { LiveEvent } from "./session.js" */

const BUZZ_MILLIS = [200, 100, 200];

/** The tables that wait for a referee. One tap opens one. @param {{event: LiveEvent, except?: string}} props */
export function Calls({ event, except }) {
  const calls = callsOf(event.state).filter(({ id }) => id !== except);
  const latest = calls.at(-1)?.call?.id;
  useEffect(() => {
    if (latest !== undefined && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(BUZZ_MILLIS);
  }, [latest]);
  return h(
    "div",
    { class: "stack event-calls", role: "alert" },
    calls.map(({ id, number }) =>
      h(
        Button,
        { key: id, kind: "danger", icon: "whistle", onClick: () => event.open(id) },
        t("events.calling", { number }),
      ),
    ),
  );
}
