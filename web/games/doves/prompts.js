// What the table tells the players between moves.

import { t } from "../../app/i18n.js";

/** @import { DovesGame } from "../../api/schema.js" */

/** @param {DovesGame} game */
export function promptsOf({ status, last, board }) {
  if (status === "setup") return last ? [t("doves.tieRoll")] : [];
  const opening = (!last || last.type === "roll") && board.doves.length === 2;
  return opening ? [t("doves.layBosses")] : [];
}

/** The tips that matter on this turn, the most pressing first. @param {DovesGame} game */
export function tipsOf({ board, choices, last, selfEnclosing }) {
  const newcomer = last?.type === "put" ? last.dove?.toUpperCase() : undefined;
  return [
    "enter",
    (board.walls.rows || board.walls.columns) && "walls",
    selfEnclosing.length > 0 && "danger",
    "goal",
    newcomer,
    choices.some(({ type }) => type === "return") && "return",
  ].flatMap((name) => name || []);
}

/** @param {string} name a dove's tip goes by its letter */
export function sayTip(name) {
  if (name.length > 1) return t(`doves.tip.${name}`);
  return t("doves.tipFor", { dove: t(`doves.name.${name}`), moves: t(`doves.moves.${name}`) });
}
