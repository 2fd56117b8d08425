import { h } from "preact";
import { t } from "../app/i18n.js";
import { GAMES, gameOf } from "../games/index.js";
import { Choice } from "../ui/controls.js";
import { useRemembered } from "../ui/hooks.js";
import { Page } from "../ui/page.js";

export const areas = ["start", "table"];

/**
 * Copies a real board: to score it, to play on from it, or to analyse it.
 * @param {{params: import("../app/router.js").Params}} props
 */
export function Screen({ params }) {
  const [chosen, choose] = useRemembered("scoredGame", GAMES[0].name);
  const game = gameOf(params.game ?? chosen);
  const board = location.hash.split("?")[0];
  const gameChoice =
    !params.game &&
    h(Choice, {
      label: t("editor.game"),
      value: game.name,
      options: GAMES.map(({ name, title }) => ({ value: name, label: title() })),
      onChange: choose,
    });
  return h(
    Page,
    {
      title: params.game ? game.title() : t("editor.title"),
      back: params.view ? board : "#/",
      wide: true,
    },
    h(game.Score, { key: game.name, params, gameChoice }),
  );
}
