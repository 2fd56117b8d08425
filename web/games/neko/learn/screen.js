import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Can, Cat } from "../art/cats.js";
import { Base, Chip, Emblem, Road } from "../art/chips.js";
import { Sweet } from "../art/sweets.js";
import { CourseScreen } from "../../../learn/course.js";
import { NekoBoard } from "../board.js";
import { lessons } from "./lessons.js";
import { NekoRules } from "./rules.js";

export const areas = ["learn", "rules"];

/** @type {[code: string, japanese: string, art: () => import("preact").ComponentChildren][]} */
const BOX = [
  ["base", "陣地", () => h(Base, { seat: "1P" })],
  ["sweet", "すいーつ", () => h(Sweet, null)],
  ["road", "ほしぞら", () => h(Road, { ends: "NES" })],
  ["cat", "ねこ", () => h(Cat, { kind: "calico" })],
  ["can", "ねこかん", () => h(Can, { kind: "calico" })],
  ["wizard", "まほうつかい", () => h(Emblem, { type: "wizard" })],
  ["god", "かみさま", () => h(Emblem, { type: "god" })],
];

const GOAL = {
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
const GOAL_PATH = { seat: "1P", cells: ["2-3", "2-2", "1-2", "1-1"] };

/** @param {{params: import("../../../app/router.js").Params}} props */
export function Screen({ params }) {
  /** @param {string[]} names */
  const rules = (...names) => names.map((name) => t(`neko-learn.rules.${name}`));
  /** @type {import("../../../learn/course.js").Course} */
  const course = {
    game: "neko",
    box: BOX.map(([code, japanese, art]) => ({
      name: t(`neko-learn.piece.${code}`),
      japanese,
      art: h(Chip, { tile: true }, art()),
      does: t(`neko-learn.rules.does.${code}`),
    })),
    goal: h(NekoBoard, { board: GOAL, paths: [GOAL_PATH] }),
    lessons: lessons(),
    aid: [
      { title: t("neko-learn.rules.setUp"), lines: rules("bases", "deal") },
      { title: t("rules.turn"), lines: [t("neko-learn.aid.turn"), t("neko-learn.aid.trade")] },
      { title: t("neko-learn.rules.reach"), lines: rules("joined") },
      { title: t("neko-learn.rules.score"), lines: rules("mustPlay", "points", "ties") },
    ],
    Rules: () => h(NekoRules, { street: GOAL, path: GOAL_PATH.cells }),
  };
  return h(CourseScreen, { course, params });
}
