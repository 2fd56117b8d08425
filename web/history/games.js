import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, request } from "../api/client.js";
import { keepToken } from "../api/tables.js";
import { language, listOf, t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice, toast } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { usePlace } from "../ui/place.js";
import { nameOf } from "../ui/seats.js";
import { confirmed } from "../ui/sheet.js";
import { Standings } from "../ui/standings.js";
import { Empty } from "./empty.js";

/** @import { Summary } from "../api/schema.js" */

const PAGE = 20;
const TYPING_MILLIS = 150;

/**
 * Past and present games, newest first.
 * @param {{person?: string}} props only that person's
 */
export function Games({ person = "" }) {
  const [search, setSearch] = usePlace(`history search ${person}`, { q: "", pages: 1 });
  const [typed, setTyped] = useState(search.q);
  const [deletions, setDeletions] = useState(0);
  useEffect(() => {
    const q = typed.trim();
    const timer = setTimeout(() => q !== search.q && setSearch({ q, pages: 1 }), TYPING_MILLIS);
    return () => clearTimeout(timer);
  }, [typed]);
  return [
    h("input", {
      type: "search",
      "aria-label": t("history.search"),
      placeholder: t("history.search"),
      value: typed,
      onInput: (/** @type {any} */ { target }) => setTyped(target.value),
    }),
    Array.from({ length: search.pages }, (_, page) =>
      h(GamesPage, {
        filter: { q: search.q, ...(person && { person }) },
        page,
        deletions,
        onDeleted: () => setDeletions((count) => count + 1),
        onMore: page + 1 === search.pages ? () => setSearch({ ...search, pages: page + 2 }) : null,
      }),
    ),
  ];
}

/**
 * @param {{filter: Record<string, string>, page: number, deletions: number, onDeleted: () => void,
 *   onMore: (() => void) | null}} props
 */
function GamesPage({ filter, page, deletions, onDeleted, onMore }) {
  // One more than is shown tells whether there is another page.
  const query = `${new URLSearchParams({ ...filter, offset: `${page * PAGE}`, limit: `${PAGE + 1}` })}`;
  const { data, error } = useLoad(() => get(`/api/tables?${query}`), [query, deletions]);
  // What was shown before Back is drawn at once, so that the list can scroll to where it was.
  const [before, keep] = usePlace(`history page ${query}`, null);
  useEffect(() => void (data && keep(data)), [data]);
  /** @type {Summary[] | undefined} */
  const tables = (data ?? before)?.tables;
  if (!tables || error) return h(ProblemNotice, { problem: error });
  if (page === 0 && tables.length === 0) {
    return h(Empty, { text: t(filter.q ? "history.noMatch" : "history.empty") });
  }
  return [
    h(
      "ul",
      { class: "plain stack" },
      tables.slice(0, PAGE).map((summary) => h(Game, { key: summary.id, summary, onDeleted })),
    ),
    tables.length > PAGE && onMore && h(Button, { onClick: onMore }, t("history.more")),
  ];
}

/** This year's games are told apart by their time, and older ones by their year. @param {number} millis */
function dateOf(millis) {
  const date = new Date(millis);
  const day = /** @type {const} */ ({ month: "short", day: "numeric" });
  return date.getFullYear() === new Date().getFullYear()
    ? date.toLocaleString(language(), { ...day, hour: "numeric", minute: "numeric" })
    : date.toLocaleString(language(), { ...day, year: "numeric" });
}

/** @param {{summary: Summary, onDeleted: () => void}} props */
function Game({ summary, onDeleted }) {
  const { id, status, players, moveCount, startedAt } = summary;
  const { title, Emblem } = gameOf(summary);
  const { run, error } = useAction();
  const finished = status === "finished";
  const date = dateOf(startedAt);

  async function remove() {
    const names = listOf(players.map(({ seat }) => nameOf(summary, seat)));
    const action = t("history.delete");
    const text = t("history.deleteText", { names, date });
    if (!(await confirmed({ title: action, text, action, danger: true }))) return;
    await withPin(async (pin) => {
      await request("DELETE", `/api/tables/${id}`, undefined, { pin });
      keepToken(id, null);
      toast(t("history.deleted"));
      onDeleted();
    });
  }

  return h(
    "li",
    { class: "card history-game", "data-table": id },
    h("div", null, h(Emblem, { winner: players.find(({ winner }) => winner)?.seat })),
    h(
      "a",
      { href: finished ? `#/history/${id}` : `#/t/${id}` },
      h("b", null, title()),
      h(
        "small",
        { class: "hint" },
        `${date} · `,
        finished
          ? t("history.moves", { count: moveCount })
          : h("mark", null, t("history.underWay")),
      ),
    ),
    h(Button, {
      kind: "quiet",
      icon: "trash",
      label: t("history.delete"),
      caption: t("history.deleteShort"),
      onClick: () => run(remove),
    }),
    h(Standings, {
      players: players.map((each) => ({ ...each, name: each.person?.name ?? each.name })),
    }),
    h(ProblemNotice, { problem: error }),
  );
}
