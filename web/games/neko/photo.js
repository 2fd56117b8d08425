import { h } from "preact";
import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import { Cat } from "./art/cats.js";
import { Base, Chip, Road } from "./art/chips.js";
import { Sweet } from "./art/sweets.js";
import { catName, roadName } from "./words.js";

/** @type {import("../../camera/pieces.js").Pieces} */
export const pieces = {
  board: true,
  Piece: ({ name }) => h(Chip, { tile: true }, pictureOf(name).art),
  label: (name) => pictureOf(name).label,
  PlanForm: lazy("games/neko/profiles/plan-form.js", "PlanForm"),
};

/** @param {string} name as in a lesson, which may come from anybody's file */
function pictureOf(name) {
  const [type, detail = "", mark] = name.split(" ");
  const red = mark === "red";
  if (/^road [NESW]+$/.test(name))
    return { art: h(Road, { ends: detail }), label: roadName(detail) };
  if (type === "cat") return { art: h(Cat, { kind: detail, red }), label: catName(detail, red) };
  if (type === "base")
    return { art: h(Base, { seat: detail }), label: t("neko.base", { seat: detail }) };
  return type === "sweet"
    ? { art: h(Sweet, null), label: t("neko.sweet") }
    : { art: null, label: name };
}
