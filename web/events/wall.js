// The big screen of an event: pairings by name, then live boards, then standings and a podium.

import { h } from "preact";
import { get } from "../api/client.js";
import { useLive } from "../api/live.js";
import { t } from "../app/i18n.js";
import { boardPages } from "../hall/boards.js";
import { pagesOf } from "../hall/pages.js";
import { Wall } from "../hall/wall.js";
import { fullName } from "../people/completion.js";
import { useLoad } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { SeatBadge } from "../ui/seats.js";
import { callsOf, openTables, points } from "./results.js";
import { TimeLeft, useElapsed } from "./time-left.js";
import { progressOf, titleOf } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { EventState, TableState } from "../api/schema.js" */
/** @typedef {{before?: ComponentChildren, name: string, after?: ComponentChildren}} Line */

export const areas = ["hall", "table", "referee", "share"];

/** Until then people are still looking for their seats, unless every table has begun. */
const SEATING_MILLIS = 120_000;
const MOST_LINES = 42;
const PODIUM = 3;

/** @param {{id: string, back?: string}} props */
export function EventWall({ id, back = `#/e/${id}` }) {
  const path = `/api/events/${encodeURIComponent(id)}`;
  const { data, connected } = useLive(`${path}/live`);
  const { error } = useLoad(() => (data ? null : get(path)), [connected]);
  /** @type {EventState | null} */
  const state = data;
  /** @type {TableState[]} */
  const hall = useLive("/api/hall/live").data?.tables ?? [];
  const seating = useElapsed(state) < SEATING_MILLIS;
  const { topic, pages } = state
    ? showing(state, hall, seating)
    : { topic: "", pages: [h(ProblemNotice, { problem: error })] };
  return h(
    Wall,
    {
      title: state ? titleOf(state.settings) : t("events.title"),
      back,
      connected,
      pages,
      topic: `${topic} ${state?.round?.number}`,
      code: { hash: `#/e/${id}`, label: t("hall.join") },
    },
    state &&
      h(
        "div",
        { class: "event-news", "data-topic": topic },
        h("h2", null, progressOf(state)),
        h(TimeLeft, { state }),
        callsOf(state).map(({ number }) =>
          h("p", { role: "alert" }, t("events.calling", { number })),
        ),
      ),
  );
}

/** @param {EventState} state @param {TableState[]} hall @param {boolean} seating */
function showing(state, hall, seating) {
  if (state.status === "entering") {
    const names = state.players
      .filter(({ present }) => present)
      .map((player) => ({ name: fullName(player), after: player.claimed && "✓" }));
    return { topic: "players", pages: listPages(byName(names)) };
  }
  if (state.status !== "playing") {
    const standings = listPages(standingLines(state));
    return state.status === "finished"
      ? { topic: "podium", pages: [h(Podium, { state }), ...standings] }
      : { topic: "standings", pages: standings };
  }
  const running = openTables(state).filter(({ result }) => !result);
  const begun = running.flatMap(({ id }) =>
    hall.filter((table) => table.id === id && table.moveCount > 0),
  );
  // A table that enters no moves has no board to show.
  return begun.length === 0 || (seating && begun.length < running.length)
    ? { topic: "pairings", pages: listPages(byName(pairingLines(state))) }
    : { topic: "boards", pages: boardPages(begun) };
}

/** @param {EventState} state @returns {Line[]} */
function pairingLines({ round, players, seats }) {
  const name = (/** @type {number} */ number) => fullName(players[number - 1]);
  const seated = (round?.tables ?? []).flatMap((table) =>
    table.players.map((number, index) => ({
      name: name(number),
      after: [
        h("b", null, t("table.number", { number: table.number })),
        h(SeatBadge, { seat: seats[index] }),
      ],
    })),
  );
  return [
    ...seated,
    ...(round?.byes ?? []).map((number) => ({ name: name(number), after: t("events.bye") })),
  ];
}

/** @param {EventState} state @returns {Line[]} */
function standingLines({ standings, players }) {
  return standings.map((line) => ({
    before: h("b", { class: "event-rank" }, line.rank),
    name: fullName(players[line.player - 1]),
    after: h("b", null, points(line.points)),
  }));
}

/** @param {Line[]} lines */
const byName = (lines) =>
  lines.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));

/** @param {Line[]} lines */
function listPages(lines) {
  return pagesOf(lines, MOST_LINES).map((page) => {
    const across = page.length > 24 ? 3 : page.length > 8 ? 2 : 1;
    return h(
      "ul",
      {
        class: "plain event-lines",
        style: { "--across": across, "--down": Math.max(6, Math.ceil(page.length / across)) },
      },
      page.map(({ before, name, after }) =>
        h("li", null, before, h("bdi", { class: "event-line" }, name), after),
      ),
    );
  });
}

/** @param {{state: EventState}} props */
function Podium({ state: { standings, players } }) {
  return h(
    "ol",
    { class: "plain event-podium" },
    standings
      .slice(0, PODIUM)
      .map((line) =>
        h(
          "li",
          { style: { "--rank": line.rank } },
          h(Name, { name: fullName(players[line.player - 1]) }),
          h(
            "div",
            null,
            h("b", null, line.rank),
            t("events.pointsOf", { points: points(line.points) }),
          ),
        ),
      ),
  );
}
