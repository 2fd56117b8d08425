import { h } from "preact";
import { useId } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Die } from "../art/die.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { Marks } from "./marks.js";
import { Picture } from "./picture.js";

/** @typedef {[number | null, number | null]} Faces the first die's and the second's */

/**
 * What was read in a photo, to confirm or correct.
 * @param {object} props
 * @param {Blob} props.file
 * @param {import("../api/schema.js").Sighting} props.sighting
 * @param {Faces} props.faces
 * @param {boolean} props.ofSecond whether the photo is of the second die alone
 * @param {boolean} props.busy
 * @param {(faces: Faces) => void} props.onChange
 * @param {(first: number | null) => void} props.onCamera
 * @param {(faces: Faces) => void} props.onConfirm
 */
export function Review({ file, sighting, faces, ofSecond, busy, onChange, onCamera, onConfirm }) {
  const [first, second] = faces;
  const oneMore = sighting.dice.length < 2 && first && !second;
  const doubt = doubtAbout(sighting);
  return h(
    "div",
    { class: "stack camera-review" },
    h(Picture, { file, alt: t("camera.yourPhoto") }, h(Marks, { dice: sighting.dice })),
    doubt && h(Notice, { tone: "warning" }, doubt),
    h(FaceRow, {
      label: t("camera.first"),
      face: first,
      onPick: (face) => onChange([face, second]),
    }),
    h(FaceRow, {
      label: t("camera.second"),
      face: second,
      onPick: (face) => onChange([first, face]),
    }),
    h(
      "div",
      { class: "row" },
      h(Button, {
        icon: "camera",
        label: t("camera.retake"),
        disabled: busy,
        onClick: () => onCamera(ofSecond ? first : null),
      }),
      h(Button, {
        icon: "swap",
        label: t("camera.swap"),
        onClick: () => onChange([second, first]),
      }),
      oneMore
        ? h(
            Button,
            { kind: "primary", disabled: busy, onClick: () => onCamera(first) },
            t("camera.photographSecond"),
          )
        : h(
            Button,
            {
              kind: "primary",
              disabled: busy || !first || !second,
              onClick: () => onConfirm(faces),
            },
            t("camera.confirm", { first: first ?? "?", second: second ?? "?" }),
          ),
    ),
  );
}

/** @param {import("../api/schema.js").Sighting} sighting */
function doubtAbout({ sure, dice }) {
  if (dice.length > 2) return t("camera.tooMany");
  if (!sure) return t("camera.notSure");
  return dice.length === 0 ? t("camera.noDice") : null;
}

/** @param {{label: string, face: number | null, onPick: (face: number) => void}} props */
function FaceRow({ label, face, onPick }) {
  const id = useId();
  const button = (/** @type {number} */ value) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": String(value),
        "aria-pressed": value === face,
        onClick: () => onPick(value),
      },
      h(Die, { face: value }),
    );
  return h(
    "div",
    { role: "group", "aria-labelledby": id },
    h("p", { class: "hint", id }, label),
    h("div", { class: "camera-faces" }, [1, 2, 3, 4, 5, 6].map(button)),
  );
}
