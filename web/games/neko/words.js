import { listOf, t } from "../../app/i18n.js";
import { nameOf } from "../../ui/seats.js";

/** @import { MoveParts, NekoChange } from "../../api/schema.js" */
/** @typedef {{players: {seat: string, name: string}[]}} Players */

/** The kinds that have a coat of their own and a name in every language. */
export const KNOWN_KINDS = ["black", "white", "calico", "tabby", "ginger", "grey"];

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
 * @param {MoveParts} move
 * @param {Players & {status?: string, options?: {hideScores: boolean}}} game
 * @returns {string}
 */
export function describe(move, game) {
  const { type, seat, cell = "", kind = "", marked = false, seats = [], count = 0 } = move;
  if (type === "correct") {
    const secret = Boolean(game.options?.hideScores) && game.status !== "finished";
    const changes = (move.changes ?? []).map((change) => describeChange(change, game, secret));
    return t("neko.did.correct", {
      changes: changes.join(" · ") + (count > changes.length ? " …" : ""),
    });
  }
  if (type === "deck-empty" && !seat) return t("neko.did.deck-was-empty");
  const [one, other = one] = seats.map((each) => nameOf(game, each));
  const chip = move.chip
    ? t(`neko.type.${move.chip}`)
    : (type === "cat" ? catName : canName)(kind, marked);
  return t(`neko.did.${type}`, { name: nameOf(game, seat ?? ""), cell, chip, one, other, count });
}

/**
 * @param {NekoChange} change
 * @param {Players} game
 * @param {boolean} secret whether the scores are hidden
 */
function describeChange({ item: type, seat = "", cell = "", count = 0, ...chip }, game, secret) {
  if (type === "road") return `${cell} ${roadName(chip.road ?? "")}`;
  if (type === "cat") return `${cell} ${catName(chip.kind ?? "", Boolean(chip.marked))}`;
  const name = nameOf(game, seat);
  if (type === "caught" && secret) return t("neko.change.secret", { name });
  return t(`neko.change.${type}`, { name, cell, count });
}
