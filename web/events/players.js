import { h } from "preact";
import { useState } from "preact/hooks";
import { listOf, t } from "../app/i18n.js";
import { Button, Select } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { Sheet } from "../ui/sheet.js";
import { Entrants, entrantsOf, NO_ENTRANTS } from "./entrants.js";
import { JoinCode } from "./more.js";

/** @import { EventPlayer } from "../api/schema.js" */
/** @import { LiveEvent } from "./session.js" */

/** @param {{event: LiveEvent}} props */
export function Players({ event }) {
  const { state, me, isReferee, nameOf } = event;
  const [shown, show] = useState(0);
  const [adding, setAdding] = useState(false);
  const next = (state.round?.number ?? 0) + 1;

  /** @param {EventPlayer} player */
  function row({ number, present, claimed, roundsOff }) {
    const facts = [
      !present && t("events.droppedOut"),
      roundsOff.includes(next) && t("events.offIn", { round: next }),
      claimed && t("events.hasPhone"),
    ];
    const mayChange = isReferee || number === me?.player;
    return h(
      "li",
      { key: number },
      h(
        mayChange ? "button" : "div",
        {
          class: "event-row",
          "data-player": number,
          onClick: mayChange ? () => show(number) : undefined,
        },
        h("span", null, h(Name, { name: nameOf(number) })),
        h("small", null, facts.filter(Boolean).join(" · ")),
      ),
    );
  }

  return [
    isReferee && state.status === "entering" && h(JoinCode, { event }),
    isReferee && h(Button, { icon: "plus", onClick: () => setAdding(true) }, t("events.add")),
    h("ul", { class: "plain event-rows" }, state.players.map(row)),
    adding &&
      h(
        Sheet,
        { title: t("events.add"), onClose: () => setAdding(false) },
        h(Add, { event, onDone: () => setAdding(false) }),
      ),
    shown > 0 &&
      h(
        Sheet,
        { title: nameOf(shown), onClose: () => show(0) },
        h(Change, { event, player: state.players[shown - 1], onDone: () => show(0) }),
      ),
  ];
}

/** @param {{event: LiveEvent, onDone: () => void}} props */
function Add({ event, onDone }) {
  const [draft, setDraft] = useState(NO_ENTRANTS);
  const { run, busy, error } = useAction();
  async function add() {
    const players = await entrantsOf(draft);
    if (players && (await event.send("players", { players }))) onDone();
  }
  const empty = !draft.text.trim() && draft.ticked.length === 0;
  return [
    h(Entrants, {
      draft,
      onChange: setDraft,
      rows: 2,
      except: event.state.players.map(({ person }) => person),
    }),
    h(ProblemNotice, { problem: error ?? event.problem }),
    h(
      Button,
      { kind: "primary", disabled: busy || empty, onClick: () => run(add) },
      t("events.enter"),
    ),
  ];
}

/** @param {{event: LiveEvent, player: EventPlayer, onDone: () => void}} props */
function Change({ event, player: { number, present, claimed, roundsOff }, onDone }) {
  const { state, isReferee, nameOf, busy } = event;
  const round = (state.round?.number ?? 0) + 1;
  const off = roundsOff.includes(round);
  /** @param {string} action @param {object} [fields] */
  const send = async (action, fields) => (await event.send(action, fields)) && onDone();
  /** @param {string} label @param {string} action @param {object} [fields] */
  const button = (label, action, fields) =>
    h(Button, { disabled: busy, onClick: () => send(action, fields) }, label);
  /** @param {string} label @param {(other: number) => unknown} onPick */
  const withOther = (label, onPick) =>
    h(Select, {
      label,
      value: "",
      options: [
        { value: "", label: "—" },
        ...state.players
          .filter((other) => other.number !== number)
          .map((other) => ({ value: `${other.number}`, label: nameOf(other.number) })),
      ],
      onChange: (other) => other && onPick(Number(other)),
    });
  const own = `players/${number}`;
  const rejoin = (/** @type {number[]} */ group) =>
    button(t("events.mayMeet", { names: listOf(group.map(nameOf)) }), "apart", {
      groups: state.apart.filter((other) => other !== group),
    });
  return [
    h(ProblemNotice, { problem: event.problem }),
    button(present ? t("events.dropOut") : t("events.return"), `${own}/presence`, {
      present: !present,
    }),
    present &&
      button(
        off ? t("events.playRound", { round }) : t("events.takeOff", { round }),
        `${own}/round-off`,
        { round, off: !off },
      ),
    isReferee && [
      present &&
        !off &&
        state.settings.format === "swiss" &&
        button(t("events.takeOffHalf", { round }), `${own}/round-off`, { round, halfPoint: true }),
      claimed && button(t("events.free"), `${own}/free`),
      state.status === "playing" &&
        withOther(t("events.swap"), (other) =>
          send("swap", { round: round - 1, players: [number, other] }),
        ),
      withOther(t("events.keepApart"), (other) =>
        event.send("apart", { groups: [...state.apart, [number, other]] }),
      ),
      state.apart.filter((group) => group.includes(number)).map(rejoin),
    ],
  ];
}
