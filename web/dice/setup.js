import { h } from "preact";
import { useRef } from "preact/hooks";
import { post } from "../api/client.js";
import { tokenOf } from "../api/tables.js";
import { listOf, t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { nameOf } from "../ui/seats.js";
import { orderOf, PairChooser, pairOf, throwsTwo } from "./order.js";
import { Faces, SourceDetail, SourceState, tableName, useSources } from "./source.js";

/** @import { Source } from "../api/schema.js" */
/** @import { Table } from "../table/session.js" */
/** @typedef {(action: string, body?: object, tableId?: string) => Promise<void>} Ask */

/**
 * The real dice during a table's set-up. Nothing, where there are none.
 * @param {{table: Table}} props
 */
export function DiceSetup({ table }) {
  const sources = useSources().sources.filter(({ state }) => state !== "unavailable");
  const { run, error } = useAction();
  /** @param {string} action @param {object} body @param {string} id */
  function send(action, body, id) {
    const path = `/api/tables/${id}/dice/${action}`;
    if (action === "take") return withPin((pin) => post(path, body, { pin }));
    return post(path, body, id === table.id ? table.credentials : { token: tokenOf(id) });
  }
  /** @type {Ask} */
  const ask = (action, body = {}, id = table.id) => run(() => send(action, body, id));
  const { dice } = table.state;
  const held = sources.filter(({ id }) => dice?.held.includes(id));
  const name = sources.find(({ id }) => id === dice?.note?.source)?.name ?? "";
  // It opens by itself but never closes by itself, which would move the buttons under a finger.
  const opened = useRef(false);
  if (!sources.length) return null;
  const ready = held.some(({ state }) => state === "ready");
  opened.current ||= held.some(({ detail, claimants }) => detail || claimants.length > 0);
  return h(
    "section",
    { class: "card stack dice-setup", "aria-label": t("dice.title") },
    (ready || dice?.first) && h(Waiting, { table, held, ask }),
    dice?.note && h(Notice, { tone: "warning" }, t(`dice.note.${dice.note.code}`, { name })),
    h(
      "details",
      { open: opened.current || undefined },
      h("summary", null, summaryOf(sources, held)),
      sources.map((source) => h(SourceRow, { key: source.id, table, source, held, ask })),
      table.role && h(PairChooser, { held, onOrder: (order) => ask("order", order) }),
    ),
    h(ProblemNotice, { problem: error }),
  );
}

/**
 * @param {Source[]} sources
 * @param {Source[]} held
 */
function summaryOf(sources, held) {
  const [first, second] = pairOf(held) ?? [];
  if (first) return t("dice.pair.of", { first: first.name, second: second.name });
  if (held.length === 1 && throwsTwo(held[0])) return `${held[0].name}: ${orderOf(held[0], held)}`;
  if (held.length) return listOf(held.map(({ name }) => name));
  return t(sources.every(({ table }) => table) ? "dice.allTaken" : "dice.someFree");
}

/** @param {{table: Table, held: Source[], ask: Ask}} props */
function Waiting({ table, held, ask }) {
  const first = table.state.dice?.first;
  const thrower = held.find(({ id }) => id === first?.source);
  const partner = held.find(({ id, before }) => id === thrower?.before || before === thrower?.id);
  const seat = gameOf(table.state).thrower(Boolean(first));
  const player = seat && nameOf(table.state, seat);
  const request = partner
    ? t("dice.throw.partner", { name: partner.name })
    : player
      ? t("dice.throw.player", { name: player })
      : t(first ? "dice.throw.second" : "dice.throw.now");
  return h(
    "div",
    { class: "spread dice-waiting" },
    h(
      "h2",
      { class: "row", "aria-live": "polite" },
      first &&
        h(
          "span",
          { "data-testid": "first-face", "data-face": first.face },
          h(Faces, { faces: [first.face] }),
        ),
      request,
    ),
    first &&
      table.role &&
      h(Button, { icon: "undo", label: t("dice.takeBack"), onClick: () => ask("takeback") }),
  );
}

/** @param {{table: Table, source: Source, held: Source[], ask: Ask}} props */
function SourceRow({ table, source, held, ask }) {
  const ours = held.includes(source);
  const claimed = table.state.dice?.claimed.includes(source.id);
  const referee = table.role === "referee";
  // A group that starts over leaves its die at a table that the same phone referees.
  const holder = source.table?.id;
  const claimants = source.claimants.filter(({ id }) => id !== table.id).map(tableName);
  /** @param {string} label @param {string} action @param {object} [more] */
  const button = (label, action, more) =>
    h(Button, { onClick: () => ask(action, { source: source.id, ...more }) }, label);
  const elsewhere = () =>
    source.table
      ? t(claimed ? "dice.claimed" : "dice.heldBy", { table: tableName(source.table) })
      : t("dice.free");
  return h(
    "div",
    { class: "dice-source", role: "group", "aria-label": source.name },
    h(
      "div",
      { class: "spread" },
      h(Button, { kind: "quiet", icon: "dice", href: `#/dice?table=${table.id}` }, source.name),
      h(SourceState, { source }),
    ),
    h(SourceDetail, { source }),
    h("p", { class: "hint" }, ours ? orderOf(source, held) : elsewhere()),
    ours &&
      claimants.length > 0 &&
      h(Notice, null, t("dice.wanted", { tables: listOf(claimants) })),
    table.role &&
      h(
        "div",
        { class: "row" },
        ours && throwsTwo(source) && button(t("dice.swap"), "order", { swapped: !source.swapped }),
        ours && referee && button(t(claimants.length ? "dice.handOver" : "dice.letGo"), "release"),
        !ours && !claimed && button(t(source.table ? "dice.ask" : "dice.claim"), "claim"),
        claimed &&
          holder &&
          tokenOf(holder) &&
          h(
            Button,
            { onClick: () => ask("release", { source: source.id }, holder) },
            t("dice.fetch"),
          ),
        claimed && holder && !tokenOf(holder) && button(t("dice.take"), "take"),
        claimed && referee && button(t("app.cancel"), "release"),
      ),
  );
}
