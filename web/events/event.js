import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { useAwake } from "../table/awake.js";
import { Button, Choice } from "../ui/controls.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { usePlace } from "../ui/place.js";
import { Calls } from "./calls.js";
import { More } from "./more.js";
import { OwnPlace } from "./own-place.js";
import { Players } from "./players.js";
import { Rounds } from "./rounds.js";
import { useEvent } from "./session.js";
import { Standings } from "./standings.js";
import { TimeLeft } from "./time-left.js";
import { progressOf, titleOf } from "./words.js";

/** @import { LiveEvent } from "./session.js" */

export const areas = ["share"];

/** @type {Record<string, import("preact").FunctionComponent<{event: LiveEvent}>>} */
const TABS = { tables: Rounds, standings: Standings, players: Players, more: More };

/** @param {{id: string, token?: string}} props a referee's invitation brings the token */
export function EventPage({ id, token }) {
  const session = useEvent(id);
  const { state, connected, missing } = session;
  useAwake(session.me !== null);
  useEffect(() => {
    if (!token) return;
    session.adopt(token);
    go(`#/e/${id}`, { replace: true });
  }, [token]);
  return h(
    Page,
    { title: state ? titleOf(state.settings) : t("events.title"), back: "#/events" },
    h(ProblemNotice, { problem: missing }),
    state && !connected && !missing && h(Notice, { tone: "warning" }, t("app.unreachable")),
    state && session.known && !missing && h(Contents, { event: { ...session, state } }),
  );
}

/** @param {{event: LiveEvent}} props */
function Contents({ event }) {
  const { state, isReferee } = event;
  const usual = { entering: "players", finished: "standings" }[
    /** @type {string} */ (state.status)
  ];
  const [tab, setTab] = usePlace(`event ${event.id} ${usual}`, usual ?? "tables");
  return [
    h("h2", { class: "event-printed" }, titleOf(state.settings)),
    h(
      "div",
      { class: "stack unprinted" },
      state.readOnly && h(Notice, { tone: "warning" }, t("events.readOnly")),
      isReferee ? h(Calls, { event }) : h(OwnPlace, { event }),
      h(
        "div",
        { class: "spread event-progress" },
        h("h2", null, progressOf(state)),
        h(TimeLeft, { state }),
      ),
      isReferee && h(NextRound, { event }),
      h(ProblemNotice, { problem: event.problem }),
      h(
        "div",
        { class: "event-tabs" },
        h(Choice, {
          label: t("events.show"),
          value: tab,
          options: Object.keys(TABS).map((value) => ({ value, label: t(`events.tab.${value}`) })),
          onChange: setTab,
        }),
      ),
    ),
    h(TABS[tab], { event }),
  ];
}

/** @param {{event: LiveEvent}} props */
function NextRound({ event: { state, busy, send } }) {
  const round = (state.round?.number ?? 0) + 1;
  const last = state.status === "playing" && round > state.length;
  if (state.status === "finished" || last) return null;
  const kind = state.status === "playing" ? undefined : "primary";
  const onClick = () => send("rounds", { round });
  return h(
    Button,
    { key: round, kind, icon: "play", disabled: busy, onClick },
    t("events.start", { round }),
  );
}
