import { h } from "preact";
import { t } from "../app/i18n.js";
import { Choice } from "../ui/controls.js";
import { useRemembered } from "../ui/hooks.js";
import { Page } from "../ui/page.js";
import { DovesSheet } from "../games/doves/editor-sheet.js";
import { NekoSheet } from "../games/neko/editor-sheet.js";

export const areas = ["start", "table"];

/**
 * Copies a real board: to score it, or to play on from it.
 * @param {{params: import("../app/router.js").Params}} props
 */
export function Screen({ params }) {
  const [chosen, choose] = useRemembered("scoredGame", "neko");
  const inPlay = params.route === "position";
  const game = params.game ?? chosen;
  const gameChoice =
    !inPlay &&
    h(Choice, {
      label: t("editor.game"),
      value: game,
      options: ["neko", "doves"].map((value) => ({ value, label: t(`app.game.${value}`) })),
      onChange: choose,
    });
  return h(
    Page,
    { title: t(inPlay ? "start.link.position" : "start.link.score"), wide: true },
    h(game === "neko" ? NekoSheet : DovesSheet, { inPlay, gameChoice }),
  );
}
