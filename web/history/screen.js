import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Choice } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { usePlace, useScrollPlace } from "../ui/place.js";
import { ExportLink } from "./exports.js";
import { Games } from "./games.js";
import { Import } from "./import.js";
import { Replay } from "./replay.js";
import { Wins } from "./wins.js";

export const areas = ["table"];

const VIEWS = { games: Games, wins: Wins, files: Files };

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { id, person, name = "" } }) {
  const [list, setList] = usePlace("history list", "#/history");
  useEffect(() => void (id || setList(location.hash)), [person]);
  if (id) return h(Replay, { id, back: list });
  return person ? h(GamesOf, { key: person, person, name }) : h(History, null);
}

function History() {
  const [view, setView] = usePlace("history view", /** @type {keyof VIEWS} */ ("games"));
  useScrollPlace("history");
  return h(
    Page,
    { title: t("history.title") },
    h(
      "div",
      { class: "history-views" },
      h(Choice, {
        label: t("history.view"),
        value: view,
        options: Object.keys(VIEWS).map((value) => ({ value, label: t(`history.view.${value}`) })),
        onChange: setView,
      }),
    ),
    h(VIEWS[view], null),
  );
}

/** @param {{person: string, name: string}} props */
function GamesOf({ person, name }) {
  useScrollPlace(`history ${person}`);
  const title = name ? t("history.gamesOf", { name }) : t("history.title");
  return h(Page, { title, back: "#/history" }, h(Games, { person }));
}

function Files() {
  return [
    h(Import, null),
    h(
      "section",
      { class: "card stack" },
      h("h2", null, t("history.exportAll")),
      h(
        "div",
        { class: "history-buttons" },
        h(ExportLink, { file: "records.zip" }, t("history.export.records")),
        h(ExportLink, { file: "results.csv" }, "CSV"),
        h(ExportLink, { file: "plays.bgsplay" }, "BG Stats"),
      ),
      h("p", { class: "hint" }, t("history.exportHint")),
    ),
  ];
}
