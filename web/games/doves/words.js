import { t } from "../../app/i18n.js";
import { nameOf } from "../../ui/seats.js";
import { doveName } from "./notation.js";

/**
 * It names no cell: the notation's names mean nothing at a real table, and the board marks them.
 * @param {import("../../api/schema.js").MoveParts} move
 * @param {{players: {seat: string, name: string}[]}} game
 */
export function describe({ type, seat = "", dove }, game) {
  return t(`doves.did.${type}`, { name: nameOf(game, seat), dove: dove ? doveName(dove) : "" });
}
