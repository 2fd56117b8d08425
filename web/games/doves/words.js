import { t } from "../../app/i18n.js";
import { nameOf } from "../../ui/seats.js";
import { doveName } from "./notation.js";

/**
 * @param {{type: string, seat: string, dove: string}} move
 * @param {{players: {seat: string, name: string}[]}} game
 */
export function describe({ type, seat, dove }, game) {
  return t(`doves.did.${type}`, { name: nameOf(game, seat), dove: doveName(dove), cell: "" });
}
