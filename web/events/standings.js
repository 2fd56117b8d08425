import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/client.js";
import { listOf, t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { Sheet } from "../ui/sheet.js";
import { points } from "./results.js";

/** @import { EventStanding, EventWorking } from "../api/schema.js" */
/** @import { LiveEvent } from "./session.js" */

/** @param {{event: LiveEvent}} props */
export function Standings({ event }) {
  const { state, me, nameOf } = event;
  const [shown, show] = useState(0);
  const row = (/** @type {EventStanding} */ { rank, player, points: total, tieBreaks }) =>
    h(
      "tr",
      { key: player, "aria-current": player === me?.player, onClick: () => show(player) },
      h("td", null, rank),
      h("th", { scope: "row" }, h("button", null, h(Name, { name: nameOf(player) }))),
      h("td", null, h("b", null, points(total))),
      tieBreaks.map((value) => h("td", null, points(value))),
    );
  const headings = [
    "#",
    t("events.player"),
    t("events.points"),
    ...state.tieBreaks.map((name) => t(`events.short.${name}`)),
  ];
  return [
    h("h3", { class: "event-printed" }, t("events.tab.standings")),
    h(
      "table",
      { class: "event-standings" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", null, state.standings.map(row)),
    ),
    h("p", { class: "hint unprinted" }, t("events.tapForWorking")),
    h(Button, { kind: "quiet", class: "unprinted", onClick: () => print() }, t("events.print")),
    shown > 0 &&
      h(
        Sheet,
        { title: nameOf(shown), onClose: () => show(0) },
        h(Working, { event, player: shown }),
      ),
  ];
}

/** @param {{event: LiveEvent, player: number}} props */
function Working({ event: { path, state, nameOf }, player }) {
  const { data, error } = useLoad(() => get(`${path}/standings`), [state]);
  /** @type {EventStanding | undefined} */
  const line = data?.standings.find((/** @type {EventStanding} */ each) => each.player === player);
  if (!line) return h(ProblemNotice, { problem: error });
  const rounds = (line.working ?? []).filter(({ kind }) => kind !== "pending");
  const row = (/** @type {EventWorking} */ round) =>
    h(
      "tr",
      null,
      h("td", null, round.round),
      h(
        "td",
        null,
        t(`events.kind.${round.kind}`, {
          names: listOf(round.opponents.map(nameOf)),
          beaten: round.beaten,
          tied: round.tied,
        }),
      ),
      h("td", null, points(round.points)),
      h(
        "td",
        null,
        h(
          round.cut && state.tieBreaks.includes("buchholzCut1") ? "s" : "span",
          null,
          points(round.value),
        ),
      ),
    );
  const headings = ["#", t("events.result"), t("events.points"), t("events.value")];
  return [
    h(
      "table",
      { class: "event-working" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", null, rounds.map(row)),
    ),
    h("p", { class: "hint" }, t(`events.valueHint.${state.settings.format}`)),
    h(
      "dl",
      { class: "stack" },
      state.tieBreaks.map((name, index) =>
        h(
          "div",
          null,
          h(
            "dt",
            null,
            h(
              "b",
              null,
              `${t(`events.tieBreak.${name}`)}: ${sumOf(name, rounds)}${points(line.tieBreaks[index])}`,
            ),
          ),
          h("dd", { class: "hint" }, t(`events.how.${name}`)),
        ),
      ),
    ),
  ];
}

/**
 * The terms that the service added up, ending in "= "; nothing for a tie-break that is no sum.
 * @param {string} tieBreak
 * @param {EventWorking[]} rounds
 */
function sumOf(tieBreak, rounds) {
  const terms = {
    buchholz: rounds.map(({ value }) => points(value)),
    buchholzCut1: rounds.filter(({ cut }) => !cut).map(({ value }) => points(value)),
    sonnebornBerger: rounds.map((round) => `${points(round.value)}×${points(round.points)}`),
    score: rounds.map(({ score }) => score),
  }[tieBreak];
  return terms && terms.length > 1 ? `${terms.join(" + ")} = ` : "";
}
