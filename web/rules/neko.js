import { h } from "preact";
import { t } from "../app/i18n.js";
import { Can, Cat } from "../games/neko/art/cats.js";
import { Chip, Emblem, Road } from "../games/neko/art/chips.js";
import { NekoBoard } from "../games/neko/board.js";
import { marksOf } from "../ui/grid.js";
import { Piece, rule, Ruling, Topic } from "./parts.js";

const START = {
  rows: 6,
  columns: 6,
  cells: [
    ...["1-1", "1-6", "6-1", "6-6"].map((cell) => ({ cell, sweet: true })),
    { cell: "5-3", base: "1P" },
    { cell: "2-4", base: "2P" },
  ],
};

const STREET = {
  rows: 3,
  columns: 5,
  cells: [
    { cell: "1-1", sweet: true },
    { cell: "1-2", road: "SW" },
    { cell: "2-2", road: "NE" },
    { cell: "2-3", base: "1P" },
    { cell: "2-4", road: "EW", cat: { kind: "white", red: false } },
    { cell: "2-5", road: "SW" },
    { cell: "3-5", sweet: true },
  ],
};
const PATH = ["2-3", "2-2", "1-2", "1-1"];

export function NekoRules() {
  return [
    h(
      Topic,
      {
        title: t("rules.neko.setUp"),
        picture: h(NekoBoard, { board: START, marks: marksOf({ last: ["5-3"] }) }),
        caption: t("rules.neko.setUpPicture"),
      },
      rule(t("rules.neko.bases")),
      rule(t("rules.neko.deal")),
      h(Ruling, null, t("rules.neko.boardRuling")),
    ),
    h(
      Topic,
      {
        title: t("rules.neko.reach"),
        picture: h(NekoBoard, { board: STREET, seat: "1P", marks: marksOf({ reach: PATH }) }),
        caption: t("rules.neko.reachPicture"),
      },
      rule(t("rules.neko.joined")),
      h(Ruling, null, t("rules.neko.touchingRuling")),
    ),
    h(
      Topic,
      { title: t("rules.turn") },
      rule(t("rules.neko.turns")),
      h(Ruling, null, t("rules.neko.orderRuling")),
      action("road", h(Road, { ends: "NES" })),
      action("cat", h(Cat, { kind: "white", red: true })),
      action("can", h(Can, { kind: "white", yellow: true })),
      action("god", h(Emblem, { type: "god" })),
      action("wizard", h(Emblem, { type: "wizard" })),
      action("trade", h(Emblem, { type: "trade" })),
    ),
    h(
      Topic,
      { title: t("rules.neko.lastChip") },
      rule(t("rules.neko.mustPlay")),
      h(Ruling, null, t("rules.neko.mustUseRuling")),
      h(Ruling, null, t("rules.neko.endingRuling")),
    ),
    h(
      Topic,
      { title: t("rules.neko.score") },
      rule(t("rules.neko.points")),
      rule(t("rules.neko.ties")),
      h(Ruling, null, t("rules.neko.scoreRuling")),
    ),
    h(
      Topic,
      { title: t("rules.neko.variants") },
      rule(t("rules.neko.revised")),
      rule(t("rules.neko.harder")),
      h(Ruling, null, t("rules.neko.sparesRuling")),
    ),
  ];
}

/**
 * @param {string} type
 * @param {import("preact").ComponentChildren} art
 */
function action(type, art) {
  return h(
    Piece,
    { name: t(`neko.type.${type}`), art: h(Chip, { tile: true }, art) },
    rule(t(`rules.neko.does.${type}`)),
    type !== "trade" && h(Ruling, null, t(`rules.neko.ruled.${type}`)),
  );
}
