// A player's part of an event: picking their name, and being led to their table.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { newKey } from "../api/tables.js";
import { listOf, t } from "../app/i18n.js";
import { recall, remember } from "../app/memory.js";
import { folded } from "../app/text.js";
import { Button, TextField } from "../ui/controls.js";
import { Name } from "../ui/name.js";
import { toast } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";
import { titleOf, whereToSit } from "./words.js";

/** @import { LiveEvent } from "./session.js" */

const MOST_UNSEARCHED = 20;

/** Opens each new table of this phone's player, once. @param {LiveEvent} event */
export function useSummons({ id, state, me, open }) {
  const seat = me?.seat;
  const table = state.round?.tables.find((each) => each.id === seat?.tableId);
  useEffect(() => {
    if (!seat || !table || table.result || recall(`summoned.${id}`, "") === table.id) return;
    remember(`summoned.${id}`, table.id);
    open(table.id);
    toast(whereToSit(seat));
  }, [table?.id]);
}

/** @param {{event: LiveEvent}} props */
export function OwnPlace({ event }) {
  const { state, me, nameOf } = event;
  useSummons(event);
  if (!me?.player) return state.status === "finished" ? null : h(PickName, { event });

  const { player, seat } = me;
  const others = state.round?.tables
    .find(({ id }) => id === seat?.tableId)
    ?.players.filter((each) => each !== player);
  const rank = state.standings.find((line) => line.player === player)?.rank;
  const bye = state.status === "playing" && state.round?.byes.includes(player);
  const waiting = bye ? t("events.youRest") : t("events.wait");

  async function leave() {
    const question = {
      title: t("events.notMe"),
      text: t("events.notMeSure", { name: nameOf(player) }),
    };
    if (await confirmed({ ...question, action: t("events.free") }))
      await event.send(`players/${player}/free`);
  }

  return h(
    "section",
    { class: "card stack event-own" },
    h(
      "div",
      { class: "spread" },
      h(Name, { name: nameOf(player) }),
      h(Button, { kind: "quiet", onClick: leave }, t("events.notMe")),
    ),
    state.status === "playing" && seat && others
      ? [
          h("h2", null, whereToSit(seat)),
          h("p", null, t("events.with", { names: listOf(others.map(nameOf)) })),
          h(
            Button,
            { kind: "primary", onClick: () => event.open(seat.tableId) },
            t("events.openTable"),
          ),
        ]
      : h(
          "h2",
          null,
          state.status === "finished" && rank ? t("events.yourRank", { rank }) : waiting,
        ),
  );
}

/** @param {{event: LiveEvent}} props */
function PickName({ event }) {
  const { id, state, busy, nameOf } = event;
  const [typed, setTyped] = useState("");
  const found = state.players
    .filter(({ name }) => folded(name).includes(folded(typed)))
    .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));

  /** @param {number} number */
  async function claim(number) {
    // The phone's own key, so that the name is still its own after a lost answer.
    const key = recall(`claim.${id}.${number}`, "") || newKey();
    remember(`claim.${id}.${number}`, key);
    const answer = await event.send(`players/${number}/claim`, { key });
    if (!answer) return;
    remember(`claim.${id}.${number}`, null);
    remember("lastEvent", { id, title: titleOf(state.settings) });
    event.adopt(answer.token);
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("events.whoAreYou")),
    state.players.length > MOST_UNSEARCHED &&
      h(TextField, { label: t("events.findName"), value: typed, onChange: setTyped }),
    h(
      "div",
      { class: "event-names" },
      found.slice(0, MOST_UNSEARCHED).map(({ number, claimed }) => {
        const taken = claimed && !recall(`claim.${id}.${number}`, "");
        return h(
          Button,
          { key: number, disabled: busy || taken, onClick: () => claim(number) },
          h(Name, { name: nameOf(number) }),
        );
      }),
    ),
    h("p", { class: "hint" }, t("events.notListed")),
  );
}
