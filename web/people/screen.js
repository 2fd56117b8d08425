import { h } from "preact";
import { useState } from "preact/hooks";
import { get, post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { folded } from "../app/text.js";
import { GAMES } from "../games/index.js";
import { Button, Choice, Select, TextField } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { withPin } from "../ui/pin.js";
import { usePlace } from "../ui/place.js";
import { fullName, loadRoster } from "./completion.js";
import { PERIODS, rankingQuery } from "./period.js";
import { Person } from "./person.js";
import { Tally } from "./tally.js";

/** @import { RankingRow, RosterPerson } from "../api/schema.js" */

const MOST_LISTED = 60;

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { rest } }) {
  const [filter, setFilter] = usePlace("ranking", { game: "", period: "all" });
  const query = `${rankingQuery(filter, new Date())}`;
  const filters = h(
    "div",
    { class: "columns" },
    h(Select, {
      label: t("people.game"),
      value: filter.game,
      options: [
        { value: "", label: t("people.allGames") },
        ...GAMES.map(({ name, title }) => ({ value: name, label: title() })),
      ],
      onChange: (game) => setFilter({ ...filter, game }),
    }),
    h(Choice, {
      label: t("people.period"),
      value: filter.period,
      options: PERIODS.map((value) => ({ value, label: t(`people.period.${value}`) })),
      onChange: (period) => setFilter({ ...filter, period }),
    }),
  );
  if (rest) return h(Person, { id: rest, query, filters });
  return h(
    Page,
    { title: t("people.title"), back: "#/history" },
    filters,
    h(Ranking, { query }),
    h(Roster, null),
  );
}

/** @param {{query: string}} props */
function Ranking({ query }) {
  const { data, error } = useLoad(() => get(`/api/ranking?${query}`), [query]);
  if (!data) return h(ProblemNotice, { problem: error });
  /** @type {RankingRow[]} */
  const rows = data.ranking;
  return h(Tally, {
    headings: ["#", t("people.name"), t("people.wins"), t("people.draws"), t("people.games")],
    rows: rows.map((row) => ({ ...row, counts: [row.wins, row.draws, row.games] })),
  });
}

function Roster() {
  const { data } = useLoad(loadRoster, []);
  const [typed, setTyped] = useState("");
  const { run, busy, error } = useAction();
  const found = (data ?? []).filter(({ name }) => folded(name).includes(folded(typed)));
  const add = () =>
    run(async () => {
      /** @type {RosterPerson | undefined} */
      const added = await withPin((pin) => post("/api/people", { name: typed.trim() }, { pin }));
      if (added) go(`#/people/${added.id}`);
    });
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("people.everybody")),
    h(TextField, { label: t("people.find"), value: typed, onChange: setTyped, maxLength: 40 }),
    h(
      "div",
      { class: "row people-names" },
      found
        .slice(0, MOST_LISTED)
        .map((person) =>
          h(Button, { href: `#/people/${person.id}` }, h(Name, { name: fullName(person) })),
        ),
    ),
    h(ProblemNotice, { problem: error }),
    typed.trim() && h(Button, { icon: "plus", disabled: busy, onClick: add }, t("people.add")),
  );
}
