import { h } from "preact";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { Empty } from "./empty.js";

/** @import { paths } from "../api/schema.js" */
/** @typedef {paths["/api/wins"]["get"]["responses"][200]["content"]["application/json"]} Answer */

/** Each person's wins, most first. A row leads to their games. */
export function Wins() {
  const { data, error } = useLoad(() => /** @type {Promise<Answer>} */ (get("/api/wins")), []);
  if (!data) return h(ProblemNotice, { problem: error });
  if (data.players.length === 0) return h(Empty, { text: t("history.noWins") });
  const most = Math.max(...data.players.map(({ plays }) => plays));
  return [
    h(
      "ol",
      { class: "card plain stack history-wins" },
      data.players.map((player) => h("li", null, h(Row, { player, most }))),
    ),
    h(Button, { icon: "crown", href: "#/people" }, t("history.people")),
  ];
}

/** @param {{player: Answer["players"][number], most: number}} props */
function Row({ player: { id, name, plays, wins, games }, most }) {
  return h(
    "a",
    { href: id ? `#/history?${new URLSearchParams({ person: id, name })}` : undefined },
    h("span", null, h(Name, { name })),
    h("b", null, t("history.wins", { count: wins })),
    h(
      "span",
      { class: "history-plays", style: { width: `${(100 * plays) / most}%` } },
      h("span", { style: { width: `${(100 * wins) / plays}%` } }),
    ),
    h(
      "small",
      { class: "hint" },
      Object.entries(games)
        .map(([game, tally]) => t("history.winsIn", { game: gameOf(game).title(), ...tally }))
        .join(" · "),
    ),
  );
}
