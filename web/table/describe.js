import { t } from "../app/i18n.js";
import { doveName, readAction, seatOfDove } from "../games/doves/notation.js";
import { canName, catName } from "../games/neko/words.js";
import { nameOf } from "../ui/seats.js";

/** @typedef {{game: string, players: {seat: string, name: string}[]}} Players */

/**
 * A line of the record as a sentence.
 * @param {string} move
 * @param {Players} game
 * @returns {string}
 */
export function describeMove(move, game) {
  const [word, ...rest] = move.split(" ");
  switch (word) {
    case "roll":
      return t("app.move.roll", { first: rest[0], second: rest[1] });
    case "allow":
      return t("app.move.allow", { move: describeMove(rest.join(" "), game) });
    case "leave":
    case "resign":
    case "timeout":
      return t(`app.move.${word}`, { name: nameOf(game, rest[0]) });
    case "correct":
    case "draw":
    case "end":
      return t(`app.move.${word}`);
    default:
      return game.game === "neko" ? describeChip(move, game) : describeDove(move, game);
  }
}

/**
 * @param {string} move
 * @param {Players} game
 */
function describeChip(move, game) {
  const [seat, type, first, second, mark] = move.split(" ");
  const name = nameOf(game, seat);
  switch (type) {
    case "cat":
      return t("neko.did.cat", { name, cell: first, chip: catName(second, Boolean(mark)) });
    case "can":
      return t("neko.did.can", { name, cell: first, chip: canName(second, Boolean(mark)) });
    case "god":
      return t("neko.did.god", { name, one: nameOf(game, first), other: nameOf(game, second) });
    case "trade":
      return t("neko.did.trade", { name, other: nameOf(game, first) });
    case "discard":
      return t("neko.did.discard", { name, chip: t(`neko.type.${first}`) });
    default:
      return t(`neko.did.${type}`, { name, cell: first });
  }
}

/**
 * @param {string} move
 * @param {Players} game
 */
function describeDove(move, game) {
  const action = readAction(move);
  if (!action) return move;
  const name = nameOf(game, seatOfDove(action.dove));
  return t(`doves.did.${action.type}`, { name, dove: doveName(action.dove), cell: action.cell });
}
