import { h } from "preact";
import { get } from "../api/client.js";
import { listOf } from "../app/i18n.js";
import { namesRemembered } from "../app/memory.js";
import { shortened } from "../app/text.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Name } from "../ui/name.js";
import { nameOf } from "../ui/seats.js";

/** @import { Summary } from "../api/schema.js" */

const OTHERS_SHOWN = 3;
const NAME_WIDTH = 14;
const IDS_PER_REQUEST = 100;

/** Every unfinished game that this phone has a link to, and the newest few of the others. */
export async function loadLiveGames() {
  const ids = namesRemembered("token.");
  const queries = ["setup", "playing"].map(
    (status) => `status=${status}&limit=${OTHERS_SHOWN * 2}`,
  );
  for (let from = 0; from < ids.length; from += IDS_PER_REQUEST) {
    queries.push(
      `${new URLSearchParams({ ids: ids.slice(from, from + IDS_PER_REQUEST).join() })}&limit=${IDS_PER_REQUEST}`,
    );
  }
  const lists = await Promise.all(queries.map((query) => get(`/api/tables?${query}`)));
  /** @type {Summary[]} */
  const found = lists.flatMap(({ tables }) => tables);
  const live = [...new Map(found.map((table) => [table.id, table])).values()]
    .filter(({ status }) => status !== "finished")
    .sort((a, b) => b.startedAt - a.startedAt);
  return {
    own: live.filter(({ id }) => ids.includes(id)),
    others: live.filter(({ id }) => !ids.includes(id)).slice(0, OTHERS_SHOWN),
  };
}

/** @param {{title: string, tables: Summary[], event?: {id: string, title: string} | null}} props */
export function LiveGames({ title, tables, event }) {
  if (tables.length === 0 && !event) return null;
  return h(
    "section",
    { class: "stack start-live", "aria-label": title },
    h("h2", null, title),
    event &&
      h(
        Button,
        { href: `#/e/${event.id}` },
        h(Icon, { name: "flag" }),
        h(Name, { name: event.title }),
        h(Icon, { name: "next" }),
      ),
    tables.map((table) =>
      h(
        Button,
        { href: `#/t/${table.id}` },
        h("div", null, h(gameOf(table).Emblem, null)),
        h(
          "div",
          null,
          h(
            "span",
            { class: "name" },
            listOf(table.players.map(({ seat }) => shortened(nameOf(table, seat), NAME_WIDTH))),
          ),
          h("small", { class: "hint" }, gameOf(table).title()),
        ),
        h(Icon, { name: "next" }),
      ),
    ),
  );
}
