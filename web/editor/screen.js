import { h } from "preact";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { GAMES, gameOf } from "../games/index.js";
import { Choice } from "../ui/controls.js";
import { useLoad, useRemembered } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { addressOf } from "./frame.js";

export const areas = ["start", "table"];

/**
 * Copies a real board: to score it, to play on from it, or to analyse it.
 * @param {{params: import("../app/router.js").Params}} props
 */
export function Screen({ params }) {
  const [chosen, choose] = useRemembered("scoredGame", GAMES[0].name);
  const { data: table, error } = useLoad(
    () => (params.table ? get(`/api/tables/${encodeURIComponent(params.table)}`) : null),
    [params.table],
  );
  const game = gameOf(table ?? params.game ?? chosen);
  const gameChoice =
    !params.game &&
    !table &&
    h(Choice, {
      label: t("editor.game"),
      value: game.name,
      options: GAMES.map(({ name, title }) => ({ value: name, label: title() })),
      onChange: choose,
    });
  const home = table?.event ? `#/e/${table.event.id}` : "#/";
  return h(
    Page,
    {
      title: params.game ? game.title() : t("editor.title"),
      back: params.view ? addressOf(null) : home,
      wide: true,
    },
    params.table && !table
      ? h(ProblemNotice, { problem: error })
      : h(game.Score, { key: `${game.name} ${table?.id}`, params, gameChoice, table }),
  );
}
