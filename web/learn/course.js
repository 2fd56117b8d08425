import { h } from "preact";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { RulesScreen } from "../rules/screen.js";
import { Button, classes } from "../ui/controls.js";
import { Page } from "../ui/page.js";
import { Aid } from "./aid.js";
import { LessonCard } from "./lesson.js";
import { PieceName } from "./piece-name.js";

/** @import { ComponentChildren, FunctionComponent } from "preact" */
/** @import { Lesson } from "./lesson.js" */

/**
 * A chip or a card. `japanese` is what the box calls it, and `does` says so in a line.
 * @typedef {{name: string, japanese: string, art: ComponentChildren, does: string}} BoxItem
 */

/**
 * What a game teaches. Its sentences are in the language of the moment.
 * @typedef {object} Course
 * @property {string} game
 * @property {BoxItem[]} box
 * @property {ComponentChildren} goal one picture
 * @property {Lesson[]} lessons
 * @property {{title: string, lines: string[]}[]} aid what the player aid says besides the pieces
 * @property {FunctionComponent} Rules
 */

/**
 * A game's Learn, its player aid or its whole rules, by the address.
 * @param {{course: Course, params: import("../app/router.js").Params}} props
 */
export function CourseScreen({ course, params }) {
  const { game, lessons } = course;
  if (params.route === "aid") return h(Aid, { course });
  if (params.route === "rules") {
    return h(RulesScreen, { game, table: params.table }, h(course.Rules, null));
  }
  const link = (/** @type {number} */ step) => `#/learn/${game}?step=${step}`;
  /** @type {((next: string) => ComponentChildren)[]} */
  const steps = [
    (next) => h(Box, { course, next }),
    (next) => h(Goal, { course, next }),
    ...lessons.map((lesson) => (/** @type {string} */ next) => h(LessonCard, { lesson, next })),
    () => h(Ready, { game }),
  ];
  const rules = h(Button, {
    kind: "quiet",
    icon: "book",
    label: t("learn.rules"),
    href: `#/rules/${game}`,
  });
  const at = steps[Number(params.step)] ? Number(params.step) : 0;
  return h(
    Page,
    { key: at, title: gameOf(game).title(), back: at > 0 ? link(at - 1) : "#/", actions: rules },
    h(
      "div",
      { class: "learn stack", "data-step": at },
      h(
        "div",
        {
          class: "learn-progress",
          role: "img",
          "aria-label": t("learn.progress", { at: at + 1, count: steps.length }),
        },
        steps.map((_, step) => h("span", { class: classes(step <= at && "done") })),
      ),
      steps[at](link(at + 1)),
    ),
  );
}

/** @param {{course: Course, next: string}} props */
function Box({ course: { game, box }, next }) {
  return [
    h("h2", null, t("learn.box")),
    h(
      "ul",
      { class: "plain learn-box" },
      box.map((item) => h("li", { class: "card" }, item.art, h(PieceName, { item }))),
    ),
    h("p", null, t(`${game}-learn.bring`)),
    h(Button, { kind: "primary", href: next }, t("learn.next")),
  ];
}

/** @param {{course: Course, next: string}} props */
function Goal({ course: { game, goal }, next }) {
  return [
    h("h2", null, t("learn.goal")),
    h("p", { class: "learn-task" }, t(`${game}-learn.goal`)),
    h("div", { class: "learn-board" }, goal),
    h(Button, { kind: "primary", href: next }, t("learn.next")),
  ];
}

/** @param {{game: string}} props */
function Ready({ game }) {
  return [
    h("h2", null, t("learn.ready")),
    h("p", null, t(`${game}-learn.ready`)),
    h(Button, { kind: "primary", icon: "play", href: `#/new/${game}` }, t("learn.play")),
    h(Button, { icon: "download", href: `#/aid/${game}` }, t("learn.aid")),
  ];
}
