import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Dove } from "../art.js";
import { CourseScreen } from "../../../learn/course.js";
import { doveName } from "../notation.js";
import { lessons } from "./lessons.js";
import { DovesRules, Enclosed } from "./rules.js";

export const areas = ["learn", "rules"];

const JAPANESE = {
  B: "ボスハト",
  A: "アニキハト",
  Y: "ヤイバト",
  M: "マメデッポウ",
  T: "トツハト",
  H: "ハジケハト",
};

/** @param {{params: import("../../../app/router.js").Params}} props */
export function Screen({ params }) {
  /** @param {string[]} names */
  const rules = (...names) => names.map((name) => t(`doves-learn.rules.${name}`));
  /** @type {import("../../../learn/course.js").Course} */
  const course = {
    game: "doves",
    box: Object.entries(JAPANESE).map(([dove, japanese]) => ({
      name: doveName(dove),
      japanese,
      art: h(Dove, { dove }),
      does: t(`doves.moves.${dove}`),
    })),
    goal: h(Enclosed, null),
    lessons: lessons(),
    aid: [
      { title: t("rules.turn"), lines: rules("start", "put", "move", "return") },
      { title: t("doves-learn.rules.field"), lines: rules("fourByFour", "touch", "walls") },
      { title: t("doves-learn.rules.end"), lines: rules("enclosed", "concede") },
    ],
    Rules: DovesRules,
  };
  return h(CourseScreen, { course, params });
}
