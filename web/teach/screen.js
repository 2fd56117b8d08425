import { h } from "preact";
import { get, post, request, statusOf, problemOf } from "../api/client.js";
import { t } from "../app/i18n.js";
import { READING_MILLIS, useFileInput } from "../camera/phone-camera.js";
import { forLesson } from "../camera/pieces.js";
import { GAMES } from "../games/index.js";
import { save as saveAs } from "../history/exports.js";
import { Button, Toggle } from "../ui/controls.js";
import { useAction, useLoad, useRemembered } from "../ui/hooks.js";
import { messageOf, ProblemNotice, toast } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { withPin } from "../ui/pin.js";
import { confirmed } from "../ui/sheet.js";
import { Teaching } from "./teaching.js";

/** @import { LessonId } from "../api/schema.js" */

export const areas = ["camera"];

/** @param {{params: {game?: string}}} props a game's name starts its teaching at once */
export function Screen({ params }) {
  const game = GAMES.find(({ name }) => name === params.game)?.name;
  return h(
    Page,
    { title: t("teach.title"), back: game ? "#/teach" : "#/", key: game },
    game ? h(Teaching, { game }) : h(Lessons, null),
  );
}

function Lessons() {
  const { data, error, reload } = useLoad(() => get("/api/lessons"), []);
  const [own, setOwn] = useRemembered("ownChips", false);
  /** @type {LessonId[]} */
  const lessons = data?.lessons ?? [];
  return [
    h("p", null, t("teach.why")),
    h(ProblemNotice, { problem: error }),
    GAMES.map(({ name, title }) =>
      h(GameLessons, {
        game: name,
        title: title(),
        lessons: lessons.filter(({ game }) => game === name),
        onChange: reload,
      }),
    ),
    lessons.length > 0 && h(Toggle, { label: t("teach.ownChips"), value: own, onChange: setOwn }),
  ];
}

/** @param {{game: string, title: string, lessons: LessonId[], onChange: () => void}} props */
function GameLessons({ game, title, lessons, onChange }) {
  const { run, busy, error } = useAction();
  const chooser = useFileInput({ accept: ".zip,application/zip" }, (file) =>
    run(() => withPin((pin) => load(file, pin))),
  );

  /** @param {Blob} file @param {string} pin @returns {Promise<void>} */
  async function load(file, pin, replace = false) {
    const path = forLesson("/api/lessons/file", { game, box: "", replace: String(replace) });
    try {
      await post(path, file, { pin, timeoutMillis: READING_MILLIS });
    } catch (failure) {
      if (statusOf(failure) !== 409) throw failure;
      const question = { title: t("teach.load"), text: messageOf(problemOf(failure)) };
      if (await confirmed({ ...question, action: t("teach.replace"), danger: true }))
        await load(file, pin, true);
      return;
    }
    onChange();
    toast(t("teach.done"));
  }

  /** @param {LessonId} lesson */
  async function save(lesson) {
    const file = await withPin((pin) => get(forLesson("/api/lessons/file", lesson), { pin }));
    if (file) saveAs(file, `${lesson.box || game}.lesson.zip`);
  }

  /** @param {LessonId} lesson */
  async function forget(lesson) {
    if (
      !(await confirmed({ title: t("teach.forget"), action: t("teach.forgetNow"), danger: true }))
    )
      return;
    await withPin((pin) =>
      request("DELETE", forLesson("/api/lessons", lesson), undefined, { pin }),
    );
    onChange();
  }

  /** @param {LessonId} lesson */
  const row = (lesson) =>
    h(
      "div",
      { class: "spread teach-lesson" },
      h("b", null, h("bdi", null, lesson.box || t("teach.usual"))),
      h(Button, {
        icon: "download",
        label: t("teach.saveFile"),
        disabled: busy,
        onClick: () => run(() => save(lesson)),
      }),
      h(Button, {
        icon: "trash",
        label: t("teach.forgetNow"),
        disabled: busy,
        onClick: () => run(() => forget(lesson)),
      }),
    );
  return h(
    "section",
    { class: "card stack", "data-game": game },
    h("h2", null, title),
    lessons.map(row),
    h(ProblemNotice, { problem: error }),
    h(
      Button,
      { kind: "primary", icon: "camera", href: `#/teach?game=${game}` },
      t("teach.start", { game: title }),
    ),
    chooser.input,
    h(
      Button,
      { icon: "upload", disabled: busy, onClick: chooser.open },
      busy ? t("teach.learning") : t("teach.load"),
    ),
  );
}
