import { h } from "preact";
import { useState } from "preact/hooks";
import { get, post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { announce, Notice, ProblemNotice } from "../ui/notices.js";
import { hostToken } from "../ui/pin.js";
import { ask, Sheet } from "../ui/sheet.js";
import { Advice } from "./advice.js";
import { Doubt } from "./doubt.js";
import { Corners, Outlines } from "./overlay.js";
import { READING_MILLIS, usePhoneCamera } from "./phone-camera.js";
import { Picture, useAddress } from "./picture.js";
import { forLesson, usePieces } from "./pieces.js";
import { MIDDLE } from "./quad.js";
import { boardOf, doubtsToAsk } from "./reading.js";

/** @import { BoardPhoto, LessonId, SeenCell } from "../api/schema.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { Quad } from "./quad.js" */
/** @typedef {BoardPhoto & {file: Blob, query: LessonId & Record<string, string>, asked: SeenCell[]}} Shot */

/**
 * Fills an editor from one photo of the real table. It opens a sheet only if something is in doubt.
 * @param {object} props
 * @param {string} props.game
 * @param {string} props.box
 * @param {{id: string}} [props.table] whose game says which way round a table with no board is
 * @param {import("./reading.js").Score} [props.score]
 * @param {(reading: ReturnType<typeof boardOf>) => void} props.onRead
 */
export function PhotoButton({ game, box, table, score, onRead }) {
  const lessons = useLoad(() => get("/api/lessons"), []).data?.lessons;
  const pieces = usePieces(game);
  const [shot, setShot] = useState(/** @type {Shot | null} */ (null));
  const { run, busy, error } = useAction();
  const camera = usePhoneCamera(run, read);
  const untaught = lessons?.every((/** @type {LessonId} */ lesson) => lesson.game !== game);

  /** @param {Blob} file @param {Quad} [corners] */
  async function read(file, corners) {
    const query = {
      game,
      box,
      ...(table && { table: table.id }),
      ...(corners && { corners: JSON.stringify(corners) }),
    };
    /** @type {BoardPhoto} */
    const photo = await post(forLesson("/api/board/photo", query), file, {
      timeoutMillis: READING_MILLIS,
    });
    const next = { ...photo, file, query, asked: await doubtsToAsk(photo.sighting.cells, score) };
    if (photo.sighting.corners && next.asked.length === 0) finish(next, {});
    else setShot(next);
  }

  /** @param {Shot} done @param {Record<string, string>} answers */
  function finish({ file, query, sighting, asked }, answers) {
    setShot(null);
    onRead(boardOf(sighting.cells, asked, answers));
    announce(t("camera.photoRead"));
    // Only the host may change a lesson. The board is filled in whether or not this arrives.
    const pin = hostToken();
    if (pin && Object.values(answers).some(Boolean)) {
      const path = forLesson("/api/lessons/examples", { ...query, cells: JSON.stringify(answers) });
      post(path, file, { pin, timeoutMillis: READING_MILLIS }).catch(() => {});
    }
  }

  const retake = h(
    Button,
    { icon: "camera", disabled: busy, onClick: camera.open },
    t("camera.retake"),
  );
  return [
    camera.input,
    h(
      Button,
      {
        icon: "camera",
        disabled: busy,
        "data-taught": lessons && !untaught,
        onClick: untaught ? () => offerTeaching(game) : camera.open,
      },
      busy ? t("camera.reading") : t("camera.fromPhoto"),
    ),
    shot && pieces
      ? h(
          Sheet,
          {
            title: shot.sighting.corners ? t("camera.whatLies") : t("camera.fromPhoto"),
            onClose: () => setShot(null),
          },
          h(ProblemNotice, { problem: error }),
          h(Advice, shot),
          shot.sighting.corners
            ? h(Doubts, {
                key: shot.file,
                shot,
                pieces,
                retake,
                onDone: (answers) => finish(shot, answers),
              })
            : h(NotFound, {
                shot,
                pieces,
                retake,
                busy,
                onCorners: (corners) => run(() => read(shot.file, corners)),
              }),
        )
      : h(ProblemNotice, { problem: error }),
  ];
}

/** @param {string} game */
function offerTeaching(game) {
  ask(t("camera.fromPhoto"), () => [
    h("p", null, t("camera.untaught")),
    h(Button, { kind: "primary", href: `#/teach?game=${game}` }, t("camera.teach")),
  ]);
}

/** @typedef {{shot: Shot, pieces: Pieces, retake: import("preact").ComponentChildren}} Step */

/** @param {Step & {onDone: (answers: Record<string, string>) => void}} props */
function Doubts({ shot: { file, asked, taught }, pieces, retake, onDone }) {
  const [answers, setAnswers] = useState(/** @type {Record<string, string>} */ ({}));
  const photo = useAddress(file);
  /** @param {Record<string, string>} next */
  const answer = (next) =>
    asked.every(({ cell }) => cell in next) ? onDone(next) : setAnswers(next);
  const open = asked.filter(({ cell }) => !(cell in answers)).map(({ outline }) => outline);
  return h(
    "div",
    { class: "stack camera-review" },
    h(Picture, { file, alt: t("camera.boardPhoto") }, h(Outlines, { doubtful: open })),
    asked.map((doubt, index) =>
      h(Doubt, {
        doubt,
        number: index + 1,
        photo,
        pieces,
        taught,
        answer: answers[doubt.cell],
        onAnswer: (name) => answer({ ...answers, [doubt.cell]: name }),
      }),
    ),
    h(
      "div",
      { class: "row end" },
      retake,
      h(Button, { onClick: () => onDone(answers) }, t("camera.leaveOpen")),
    ),
  );
}

/** @param {Step & {busy: boolean, onCorners: (corners: Quad) => void}} props */
function NotFound({ shot: { file }, pieces: { board }, retake, busy, onCorners }) {
  const [corners, setCorners] = useState(MIDDLE);
  return h(
    "div",
    { class: "stack camera-fit" },
    h(Notice, { tone: "warning" }, board ? t("camera.notFound") : t("camera.noPieces")),
    h(
      Picture,
      { file, alt: t("camera.boardPhoto") },
      board && h(Corners, { corners, onChange: setCorners }),
    ),
    h(
      "div",
      { class: "row end" },
      retake,
      board &&
        h(
          Button,
          { kind: "primary", disabled: busy, onClick: () => onCorners(corners) },
          t("camera.useCorners"),
        ),
    ),
  );
}
