import { h } from "preact";
import { useState } from "preact/hooks";
import { post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { messageOf, Notice, ProblemNotice } from "../ui/notices.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Game } from "../api/schema.js" */

/**
 * One move to find. The service judges each try by the real rules.
 * @typedef {object} Lesson
 * @property {string} title
 * @property {ComponentChildren} art the piece in the learner's hand
 * @property {string} task
 * @property {string} solved what the right move has shown
 * @property {string} record the position
 * @property {(game: any, start: any) => boolean} isSolved
 * @property {(shown: LessonBoard) => ComponentChildren} board
 */

/**
 * @typedef {object} LessonBoard
 * @property {any} game
 * @property {string[]} faults the cells that a refusal is about
 * @property {((move: string) => void) | undefined} onMove missing once the lesson is solved
 */

/** @param {{lesson: Lesson, next: string}} props */
export function LessonCard({ lesson, next }) {
  const start = useLoad(() => post("/api/check", lesson.record), [lesson.record]);
  const [tried, setTried] = useState(/** @type {Game | null} */ (null));
  const { run, error } = useAction();
  if (!start.data) return h(ProblemNotice, { problem: start.error });

  const refused = tried?.refused;
  const solved = tried !== null && !refused && lesson.isSolved(tried, start.data);
  /** @param {string} move */
  const onMove = (move) =>
    run(async () => setTried(await post("/api/check", `${lesson.record}\n${move}\n`)));
  const outcome = solved ? "solved" : refused ? "refused" : tried && "legal";
  return [
    h(
      "div",
      { class: "learn-lesson" },
      h("div", { "aria-hidden": true }, lesson.art),
      h("div", null, h("h2", null, lesson.title), h("p", { class: "learn-task" }, lesson.task)),
    ),
    h(
      "div",
      { class: "learn-board" },
      lesson.board({
        game: solved ? tried : start.data,
        faults: refused?.cells ?? [],
        onMove: solved ? undefined : onMove,
      }),
    ),
    h(
      "div",
      { class: "learn-outcome", "data-outcome": outcome },
      error
        ? h(ProblemNotice, { problem: error })
        : outcome &&
            h(
              Notice,
              { tone: solved ? "good" : "warning" },
              solved ? lesson.solved : refused ? messageOf(refused) : t("learn.notYet"),
            ),
    ),
    h(
      Button,
      { kind: solved ? "primary" : "quiet", href: next },
      t(solved ? "learn.next" : "learn.skip"),
    ),
  ];
}
