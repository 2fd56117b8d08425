import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice, toast } from "../ui/notices.js";
import { Sheet } from "../ui/sheet.js";
import { Review } from "./review.js";
import { READING_MILLIS, usePhoneCamera } from "./phone-camera.js";

/** @typedef {import("./review.js").Faces} Faces */
/** @typedef {import("../api/schema.js").Sighting} Sighting */
/** @typedef {{file: Blob, sighting: Sighting, faces: Faces, ofSecond: boolean, revision: number}} Shot */

// Beside the roll in the record.
const SOURCE = "photo";

/**
 * A roll from a photo of ordinary dice.
 * @param {{table: import("../table/session.js").Table}} props
 */
export function PhotoRoll({ table }) {
  const firstFace = useRef(/** @type {number | null} */ (null));
  const [shot, setShot] = useState(/** @type {Shot | null} */ (null));
  const { run, busy, error } = useAction();
  const camera = usePhoneCamera(run, read);
  const { revision } = table.state;

  // Otherwise these faces would go to whoever throws next.
  useEffect(() => {
    if (!shot || shot.revision === revision) return;
    setShot(null);
    toast(t("camera.overtaken"));
  }, [shot, revision]);

  /** @param {number | null} first the face that an earlier photo gave */
  function openCamera(first) {
    firstFace.current = first;
    camera.open();
  }

  /** @param {Blob} file */
  async function read(file) {
    const options = { ...table.credentials, timeoutMillis: READING_MILLIS };
    const sighting = await post(`${table.path}/photo`, file, options);
    const first = shot ? firstFace.current : null;
    const ofSecond = first !== null && sighting.dice.length !== 2;
    setShot({ file, sighting, faces: facesOf(sighting, first), ofSecond, revision });
  }

  /** @param {Faces} faces */
  function onConfirm(faces) {
    setShot(null);
    table.move(`roll ${faces.join(" ")}`, SOURCE);
  }

  const problem = h(ProblemNotice, { problem: error });
  return h(
    "div",
    { class: "stack" },
    camera.input,
    h(
      Button,
      { icon: "camera", disabled: busy, onClick: () => openCamera(null) },
      busy ? t("camera.reading") : t("camera.photograph"),
    ),
    shot
      ? h(
          Sheet,
          { title: t("camera.check"), onClose: () => setShot(null) },
          problem,
          h(Review, {
            ...shot,
            busy: busy || Boolean(table.pending),
            onChange: (faces) => setShot({ ...shot, faces }),
            onCamera: openCamera,
            onConfirm,
          }),
        )
      : problem,
  );
}

/**
 * A doubtful face is left open, so that a hasty tap cannot confirm a guess.
 * @param {Sighting} sighting
 * @param {number | null} first
 * @returns {Faces}
 */
function facesOf({ dice }, first) {
  const faces = dice.map((die) => (die.sure ? die.face : null));
  if (faces.length === 2) return [faces[0], faces[1]];
  const lone = faces.length === 1 ? faces[0] : null;
  return first ? [first, lone] : [lone, null];
}
