import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Die } from "../art/die.js";
import { Button, Choice } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { hostToken, withPin } from "../ui/pin.js";
import { Sheet } from "../ui/sheet.js";
import { FACES, Faces, Lines } from "./source.js";

/** @import { Source } from "../api/schema.js" */
/** @typedef {{lines: string[], faces: number[]}} Example */

// The service takes no more than these.
const MOST_LINES = 40;
const MOST_EXAMPLES = 12;
const MOST_OF_A_KIND = 8;
const RENEW_MILLIS = 5000;

/**
 * The host throws and taps what came up, until the service has found the faces in the lines.
 * @param {{source: Source, onClose: () => void}} props
 */
export function Teach({ source, onClose }) {
  const [dice, setDice] = useState("1");
  const [examples, setExamples] = useState(/** @type {Example[]} */ ([]));
  const [faces, setFaces] = useState(/** @type {number[]} */ ([]));
  const [pattern, setPattern] = useState(/** @type {string[] | null} */ (null));
  const { lines, clear } = useNewLines(source);
  const { run, busy, error } = useAction();
  useLesson(source.id);

  /** @param {Example[]} kept */
  function nextThrow(kept) {
    setExamples(kept);
    setFaces([]);
    clear();
  }

  /** @param {number[]} tapped */
  function onFaces(tapped) {
    if (tapped.length < Number(dice)) return setFaces(tapped);
    const all = [...examples, { lines, faces: tapped }].slice(-MOST_EXAMPLES);
    nextThrow([]);
    return run(async () => {
      const lesson = { source: source.id, examples: all };
      const answer = await withPin((pin) => post("/api/dice/teach", lesson, { pin }));
      setExamples(all);
      setPattern(answer?.pattern ?? null);
    });
  }

  const faceButton = (/** @type {number} */ face) =>
    h(
      "button",
      {
        "aria-label": String(face),
        disabled: busy || !lines.length,
        onClick: () => onFaces([...faces, face]),
      },
      h(Die, { face }),
    );
  const question = dice === "1" ? "one" : faces.length ? "second" : "first";
  const lesson = () => [
    h(Choice, {
      label: t("dice.teach.dice"),
      value: dice,
      options: ["1", "2"].map((value) => ({ value, label: value })),
      onChange: (value) => {
        setDice(value);
        nextThrow([]);
      },
    }),
    h(ProblemNotice, { problem: error }),
    h(
      "p",
      { class: "row", role: "status" },
      examples.map((example) => h(Faces, { faces: example.faces })),
      t(examples.length ? "dice.teach.again" : "dice.teach.throw"),
    ),
    h(Lines, { lines, label: t("dice.teach.lines") }),
    h("h3", { "aria-live": "polite" }, t(`dice.teach.ask.${question}`)),
    h(
      "div",
      { class: "dice-choices", "data-repeat": faces.length === 1 || undefined },
      FACES.map(faceButton),
    ),
  ];
  const learnt = () => [
    h(Notice, { tone: "good" }, t("dice.teach.done")),
    h(Lines, { lines: pattern ?? [], label: t("dice.taught") }),
    h(Button, { kind: "primary", onClick: onClose }, t("app.continue")),
  ];
  return h(Sheet, { title: t("dice.teach"), onClose }, pattern ? learnt() : lesson());
}

/**
 * Keeps the die's throws from its table while the sheet is open. If this phone goes quiet, the
 * service ends the lesson by itself.
 * @param {string} source
 */
function useLesson(source) {
  useEffect(() => {
    const tell = (/** @type {string} */ news) =>
      post(`/api/dice/lesson/${news}`, { source }, { pin: hostToken() ?? "" }).catch(() => {});
    const timer = setInterval(() => tell("begin"), RENEW_MILLIS);
    return () => {
      clearInterval(timer);
      tell("end");
    };
  }, [source]);
}

/**
 * The lines that have come since the last `clear`.
 * @param {Source} source
 */
function useNewLines(source) {
  const seen = useRef(source.lines.at(-1)?.number ?? 0);
  const [lines, setLines] = useState(/** @type {string[]} */ ([]));
  useEffect(() => {
    const fresh = source.lines.filter(({ number }) => number > seen.current);
    seen.current = source.lines.at(-1)?.number ?? 0;
    setLines((kept) => thinned([...kept, ...fresh.map(({ text }) => text)]));
  }, [source.lines]);
  return { lines, clear: () => setLines([]) };
}

/**
 * The latest few of each kind, so that a chatty sensor does not push the throw's own line out.
 * @param {string[]} lines
 */
function thinned(lines) {
  const kinds = lines.map((line) => line.replace(/[-\d.\s]+/g, " "));
  const later = (/** @type {number} */ at) => kinds.slice(at).filter((kind) => kind === kinds[at]);
  return lines.filter((_, at) => later(at).length <= MOST_OF_A_KIND).slice(-MOST_LINES);
}
