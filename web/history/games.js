import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, request } from "../api/client.js";
import { keepToken } from "../api/tables.js";
import { language, listOf, t } from "../app/i18n.js";
import { Cat } from "../games/neko/art/cats.js";
import { Chip } from "../games/neko/art/chips.js";
import { Dove } from "../games/doves/art.js";
import { Empty } from "../hall/empty.js";
import { Standings } from "../hall/glance.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice, toast } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { nameOf } from "../ui/seats.js";
import { confirmed } from "../ui/sheet.js";

/** @import { Summary } from "../api/types.js" */

const PAGE = 20;
const TYPING_MILLIS = 150;

/** Past and present games, newest first. */
export function Games() {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState({ q: "", pages: 1 });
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
        q: search.q,
        page,
        deletions,
        onDeleted: () => setDeletions((count) => count + 1),
        onMore: page + 1 === search.pages ? () => setSearch({ ...search, pages: page + 2 }) : null,
      }),
    ),
  ];
}

/**
 * @param {{q: string, page: number, deletions: number, onDeleted: () => void,
 *   onMore: (() => void) | null}} props
 */
function GamesPage({ q, page, deletions, onDeleted, onMore }) {
  // One more than is shown tells whether there is another page.
  const query = new URLSearchParams({ q, offset: `${page * PAGE}`, limit: `${PAGE + 1}` });
  const { data, error } = useLoad(() => get(`/api/tables?${query}`), [q, deletions]);
  /** @type {Summary[] | undefined} */
  const tables = data?.tables;
  if (!tables) return h(ProblemNotice, { problem: error });
  if (page === 0 && tables.length === 0) {
    return h(Empty, { text: t(q ? "history.noMatch" : "history.empty") });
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
  const { id, game, status, players, moveCount, startedAt } = summary;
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
    game === "neko"
      ? h(Chip, { tile: true }, h(Cat, { kind: "calico" }))
      : h(Dove, { dove: players[1].winner ? "b" : "B" }),
    h(
      "a",
      { href: finished ? `#/history/${id}` : `#/t/${id}` },
      h("b", null, t(`app.game.${game}`)),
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
      onClick: () => run(remove),
    }),
    h(Standings, { players }),
    h(ProblemNotice, { problem: error }),
  );
}
