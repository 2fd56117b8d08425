import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { PieceButton } from "./pieces.js";
import { squaring } from "./quad.js";

/**
 * One cell's crop of the photo, beside what it may hold.
 * @param {object} props
 * @param {import("../api/schema.js").SeenCell} props.doubt
 * @param {number} props.number
 * @param {string} props.photo its address
 * @param {import("./pieces.js").Pieces} props.pieces
 * @param {string[]} props.taught every piece of the lesson
 * @param {string | undefined} props.answer "" for no piece
 * @param {(name: string) => void} props.onAnswer
 */
export function Doubt({ doubt, number, photo, pieces, taught, answer, onAnswer }) {
  const [all, setAll] = useState(doubt.candidates.length === 0);
  const names = [...new Set([...doubt.candidates, "", ...(all ? taught : [])])];
  /** @param {string} name */
  function choice(name) {
    const [pressed, onClick] = [name === answer, () => onAnswer(name)];
    return name
      ? h(PieceButton, { pieces, name, pressed, onClick })
      : h(
          "button",
          { class: "camera-piece", "aria-pressed": pressed, onClick },
          t("camera.nothing"),
        );
  }
  const transform = `matrix(${squaring(doubt.outline).join(" ")})`;
  return h(
    "div",
    {
      class: "camera-doubt",
      role: "group",
      "data-doubt": doubt.cell,
      "aria-label": t("camera.doubt", { number }),
    },
    h(
      "svg",
      { class: "camera-crop", viewBox: "-0.2 -0.2 1.4 1.4", "aria-hidden": true },
      h("image", { href: photo, width: 1, height: 1, preserveAspectRatio: "none", transform }),
      h("rect", { width: 1, height: 1, rx: 0.1 }),
    ),
    h(
      "div",
      { class: "camera-pieces" },
      names.map(choice),
      !all &&
        h("button", { class: "camera-piece", onClick: () => setAll(true) }, t("camera.other")),
    ),
  );
}
