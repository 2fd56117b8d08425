import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/client.js";
import { useLive } from "../api/live.js";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { RulingLog } from "../referee/log.js";
import { describeMove, headline } from "../table/describe.js";
import { useTable } from "../table/session.js";
import { Button } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";
import { boardPages } from "./boards.js";
import { Wall } from "./wall.js";

/** @import { EventSummary, TableState } from "../api/schema.js" */

export const areas = ["table", "referee", "share"];

const EventWall = lazy("events/wall.js", "EventWall");

const MOST_FINISHED = 6;
const LOOK_MILLIS = 5000;
const EVENT_MILLIS = 24 * 3600_000;
const PODIUM_MILLIS = 20 * 60_000;

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { id } }) {
  const event = useCurrentEvent();
  if (id) return h(OneTable, { id });
  return event ? h(EventWall, { key: event, id: event, back: "#/" }) : h(Hall, null);
}

/** The event that today's room is playing. Its podium stays up for a while after the end. */
function useCurrentEvent() {
  const [id, setId] = useState("");
  useEffect(() => {
    let seen = { id: "", at: 0 };
    async function look() {
      /** @type {EventSummary[] | undefined} */
      const events = (await get("/api/events").catch(() => null))?.events;
      if (!events) return;
      const running = events.find(
        ({ status, createdAt }) => status !== "finished" && Date.now() - createdAt < EVENT_MILLIS,
      );
      if (running) seen = { id: running.id, at: performance.now() };
      const stays = performance.now() - seen.at < PODIUM_MILLIS;
      setId(stays && events.some((event) => event.id === seen.id) ? seen.id : "");
    }
    look();
    const timer = setInterval(look, LOOK_MILLIS);
    return () => clearInterval(timer);
  }, []);
  return id;
}

function Hall() {
  const { data, connected } = useLive("/api/hall/live");
  /** @type {TableState[]} */
  const tables = data?.tables ?? [];
  const live = tables.filter(({ status }) => status !== "finished");
  const finished = tables.filter(({ status }) => status === "finished").slice(-MOST_FINISHED);
  const code = { hash: "#/", label: t("hall.join") };
  const pages = live.length || !data ? boardPages(live) : [h(NobodyPlays, null)];
  return h(
    Wall,
    { title: t("hall.title"), back: "#/", connected, pages, code },
    h(
      "ul",
      { class: "plain hall-finished" },
      finished.map((state) =>
        h(
          "li",
          { "data-table": state.id },
          h("a", { href: `#/hall/${state.id}` }, headline(state)),
        ),
      ),
    ),
  );
}

function NobodyPlays() {
  return h(
    "div",
    { class: "hall-empty" },
    h("p", { role: "status" }, t("hall.empty")),
    h(Button, { kind: "primary", href: "#/" }, t("hall.start")),
  );
}

/** Its code is for watching only. @param {{id: string}} props */
function OneTable({ id }) {
  const { state, connected, missing } = useTable(id);
  return h(
    Wall,
    {
      title: state ? gameOf(state).title() : t("hall.title"),
      back: "#/hall",
      connected: connected || missing !== null,
      pages: state && !missing ? boardPages([state]) : [h(ProblemNotice, { problem: missing })],
      code: { hash: `#/t/${id}`, label: t("hall.watch") },
    },
    state?.last && h("p", null, describeMove(state.last, state)),
    state && h(RulingLog, { table: { state } }),
  );
}
