import { h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../app/i18n.js";

/** @import { EventState } from "../api/schema.js" */

/** Milliseconds since the round began, kept current by this phone's own steady clock. @param {EventState | null} state */
export function useElapsed(state) {
  const heardAt = useMemo(() => performance.now(), [state]);
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  return (state?.elapsedMillis ?? 0) + performance.now() - heardAt;
}

/** @param {{state: EventState}} props */
export function TimeLeft({ state }) {
  const left = Math.ceil(state.settings.roundMinutes * 60 - useElapsed(state) / 1000);
  if (state.status !== "playing" || !state.settings.roundMinutes) return null;
  const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  return h(
    "b",
    {
      class: "event-time",
      role: "timer",
      "aria-label": t("events.timeLeft"),
      "data-over": left <= 0,
    },
    left > 0 ? time : t("events.timeUp"),
  );
}
