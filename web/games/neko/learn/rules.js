import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Can, Cat } from "../art/cats.js";
import { Chip, Emblem, Road } from "../art/chips.js";
import { NekoBoard } from "../board.js";
import { marksOf } from "../../../ui/grid.js";
import { Piece, rule, Ruling, Topic } from "../../../rules/parts.js";

const START = {
  rows: 6,
  columns: 6,
  cells: [
    ...["1-1", "1-6", "6-1", "6-6"].map((cell) => ({ cell, sweet: true })),
    { cell: "5-3", base: "1P" },
    { cell: "2-4", base: "2P" },
  ],
};

/** @param {{street: import("../../../api/schema.js").NekoGame["board"], path: string[]}} props */
export function NekoRules({ street, path }) {
  return [
    h(
      Topic,
      {
        title: t("neko-learn.rules.setUp"),
        picture: h(NekoBoard, { board: START, marks: marksOf({ last: ["5-3"] }) }),
        caption: t("neko-learn.rules.setUpPicture"),
      },
      rule(t("neko-learn.rules.bases")),
      rule(t("neko-learn.rules.deal")),
      h(Ruling, null, t("neko-learn.rules.boardRuling")),
    ),
    h(
      Topic,
      {
        title: t("neko-learn.rules.reach"),
        picture: h(NekoBoard, { board: street, seat: "1P", marks: marksOf({ reach: path }) }),
        caption: t("neko-learn.rules.reachPicture"),
      },
      rule(t("neko-learn.rules.joined")),
      h(Ruling, null, t("neko-learn.rules.touchingRuling")),
    ),
    h(
      Topic,
      { title: t("rules.turn") },
      rule(t("neko-learn.rules.turns")),
      h(Ruling, null, t("neko-learn.rules.orderRuling")),
      action("road", h(Road, { ends: "NES" })),
      action("cat", h(Cat, { kind: "white", red: true })),
      action("can", h(Can, { kind: "white", yellow: true })),
      action("god", h(Emblem, { type: "god" })),
      action("wizard", h(Emblem, { type: "wizard" })),
      action("trade", h(Emblem, { type: "trade" })),
    ),
    h(
      Topic,
      { title: t("neko-learn.rules.lastChip") },
      rule(t("neko-learn.rules.mustPlay")),
      h(Ruling, null, t("neko-learn.rules.mustUseRuling")),
      h(Ruling, null, t("neko-learn.rules.endingRuling")),
    ),
    h(
      Topic,
      { title: t("neko-learn.rules.score") },
      rule(t("neko-learn.rules.points")),
      rule(t("neko-learn.rules.ties")),
      h(Ruling, null, t("neko-learn.rules.scoreRuling")),
    ),
    h(
      Topic,
      { title: t("neko-learn.rules.variants") },
      rule(t("neko-learn.rules.revised")),
      rule(t("neko-learn.rules.harder")),
      h(Ruling, null, t("neko-learn.rules.sparesRuling")),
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
    rule(t(`neko-learn.rules.does.${type}`)),
    type !== "trade" && h(Ruling, null, t(`neko-learn.rules.ruled.${type}`)),
  );
}
