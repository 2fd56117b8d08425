import { listOf, t } from "../../app/i18n.js";
import { KNOWN_KINDS } from "./art/cats.js";
import { nameOf } from "../../ui/seats.js";

/** @param {string} kind a word of the players' own stays as it is */
export function kindName(kind) {
  return KNOWN_KINDS.includes(kind) ? t(`neko.kind.${kind}`) : kind;
}

/**
 * @param {string} kind
 * @param {boolean} red
 */
export function catName(kind, red) {
  return t(red ? "neko.redCat" : "neko.cat", { kind: kindName(kind) });
}

/**
 * @param {string} kind
 * @param {boolean} yellow
 */
export function canName(kind, yellow) {
  return t(yellow ? "neko.yellowCan" : "neko.can", { kind: kindName(kind) });
}

/** @param {string} ends as they are seen */
export function roadName(ends) {
  return t("neko.road", { ends: listOf([...ends].map((end) => t(`neko.end.${end}`))) });
}

/**
 * A road's ends as they are seen after quarter turns clockwise.
 * @param {string} ends
 * @param {number} turns
 */
export function turnEnds(ends, turns) {
  return [..."NESW"]
    .filter((_, side) => ends.includes("NESW"[(side + 4 - (turns % 4)) % 4]))
    .join("");
}

/**
 * @param {any} move
 * @param {{players: {seat: string, name: string}[]}} game
 */
export function describe({ type, seat, cell }, game) {
  return t(`neko.did.${type}`, { name: nameOf(game, seat), cell });
}
