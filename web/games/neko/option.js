import { h } from "preact";
import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import { recall } from "../../app/memory.js";
import { classes } from "../../ui/controls.js";
import { Can, Cat } from "./art/cats.js";
import { Chip, Emblem, Road } from "./art/chips.js";
import { turnEnds } from "./moves.js";
import { canName, catName, kindName, roadName } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @typedef {{name: string, caption?: string, art: ComponentChildren, piece?: string}} Picture */

const OwnChip = lazy("camera/own-chip.js", "OwnChip");

/**
 * One chip in a picker: our drawing, or the owner's photo of it.
 * @param {Picture & {box: string, move: string, doubtful?: boolean, onClick: () => void}} props
 */
export function Option({ name, caption, art, piece, box, move, doubtful, onClick }) {
  const label = doubtful ? t("neko.illegalOption", { name }) : name;
  const chip = h(Chip, { tile: true }, art);
  return h(
    "button",
    {
      class: classes("neko-option option", doubtful && "doubtful"),
      "data-move": move,
      title: label,
      onClick,
    },
    piece && recall("ownChips", false) ? h(OwnChip, { game: "neko", box, piece }, chip) : chip,
    caption && h("span", { class: "caption", "aria-hidden": true }, caption),
    h("span", { class: "unseen" }, label),
  );
}

/**
 * A move as it will look on the board.
 * @param {import("../../api/schema.js").MoveParts} move
 * @param {number} turns
 * @returns {Picture}
 */
export function pictureOf({ type, road = "", kind = "", marked = false }, turns) {
  const caption = kindName(kind);
  if (type === "can") {
    return { name: canName(kind, marked), caption, art: h(Can, { kind, yellow: marked }) };
  }
  if (type === "cat") {
    const piece = `cat ${kind}${marked ? " red" : ""}`;
    return { name: catName(kind, marked), caption, art: h(Cat, { kind, red: marked }), piece };
  }
  const ends = turnEnds(road, turns);
  if (type === "road")
    return { name: roadName(ends), art: h(Road, { ends }), piece: `road ${ends}` };
  const hat = h("g", { transform: "scale(.45)" }, h(Emblem, { type: "wizard" }));
  return {
    name: `${t("neko.type.wizard")}, ${roadName(ends)}`,
    caption: t("neko.turnRoad"),
    art: [h(Road, { ends }), hat],
  };
}

/**
 * A chip as it looks in the hand.
 * @param {import("./moves.js").HeldChip} held
 * @returns {Picture}
 */
export function pictureOfHeld({ chip: type, road, kind }) {
  if (road || kind) return pictureOf({ type, road, kind }, 0);
  const name = t(`neko.type.${type}`);
  const art = type === "god" || type === "wizard" ? h(Emblem, { type }) : h(Cat, { kind: "tabby" });
  return { name, caption: name, art };
}
