import { h } from "preact";
import { t } from "../app/i18n.js";
import { Name } from "../ui/name.js";

/** @typedef {{rank?: number, person: import("../api/schema.js").RosterName, counts: number[]}} Row */

/** A table of people, each a link with some counts. @param {{headings: string[], rows: Row[]}} props */
export function Tally({ headings, rows }) {
  if (rows.length === 0) return h("p", { class: "hint" }, t("people.noGames"));
  const row = (/** @type {Row} */ { rank, person, counts }) =>
    h(
      "tr",
      null,
      rank && h("td", null, rank),
      h("th", { scope: "row" }, h("a", { href: `#/people/${person.id}` }, h(Name, person))),
      counts.map((count) => h("td", null, count)),
    );
  const columns = headings.map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "people-table" },
    h("thead", null, h("tr", null, columns)),
    h("tbody", null, rows.map(row)),
  );
}
