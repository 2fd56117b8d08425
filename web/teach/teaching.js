import { h } from "preact";
import { useState } from "preact/hooks";
import { post, request } from "../api/client.js";
import { t } from "../app/i18n.js";
import { OwnChip } from "../camera/own-chip.js";
import { READING_MILLIS } from "../camera/phone-camera.js";
import { forLesson, usePieces } from "../camera/pieces.js";
import { MIDDLE } from "../camera/quad.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { PhotoStep } from "./photo-step.js";

/** @import { Taught } from "../api/schema.js" */
/** @import { Pieces, Plan } from "../camera/pieces.js" */
/** @import { Shot } from "./photo-step.js" */

/**
 * From what the box holds, through its photos, to a stored lesson. Until then the page holds all.
 * @param {{game: string}} props
 */
export function Teaching({ game }) {
  const pieces = usePieces(game);
  const [plan, setPlan] = useState(/** @type {Plan | null} */ (null));
  const [shots, setShots] = useState(/** @type {Shot[]} */ ([]));
  const [taught, setTaught] = useState(/** @type {Taught | null} */ (null));
  if (!pieces) return null;
  if (!plan) return h(pieces.PlanForm, { onPlan: setPlan });
  if (taught)
    return h(Result, { taught, plan, pieces, onAgain: () => (setShots([]), setTaught(null)) });

  const { rows, columns, layouts, box } = plan;
  /** @param {{file: Blob, corners?: number[][]}[]} all */
  async function draftOf(all) {
    const photos = all.map(async ({ file, corners }, at) => ({
      file: await base64(file),
      corners,
      cells: layouts[at],
    }));
    return { rows, columns, photos: await Promise.all(photos) };
  }
  const optionsWith = (/** @type {string} */ pin) => ({ pin, timeoutMillis: READING_MILLIS });

  /** @param {Blob} file */
  const findCorners = (file) =>
    withPin(async (pin) => {
      const draft = await draftOf([...shots, { file }]);
      return (await post("/api/lessons/corners", draft, optionsWith(pin))).corners ?? MIDDLE;
    });

  /** @param {Shot} shot */
  async function confirm(shot) {
    const all = [...shots, shot];
    if (all.length < layouts.length) return setShots(all);
    await withPin(async (pin) => {
      await plan?.saveProfile?.(pin);
      const path = forLesson("/api/lessons", { game, box });
      setTaught(await request("PUT", path, await draftOf(all), optionsWith(pin)));
    });
  }

  return h(PhotoStep, {
    key: shots.length,
    index: shots.length,
    plan,
    pieces,
    findCorners,
    onConfirm: confirm,
  });
}

/** @param {{taught: Taught, plan: Plan, pieces: Pieces, onAgain: () => void}} props */
function Result({ taught: { game, box, lookAlikes }, plan, pieces, onAgain }) {
  const names = [...new Set(plan.layouts.flatMap(Object.values))];
  const pair = (/** @type {string} */ name) =>
    h(
      "li",
      { title: pieces.label(name) },
      h(pieces.Piece, { name }),
      h(OwnChip, { game, box, piece: name }),
      h("span", { class: "unseen" }, pieces.label(name)),
    );
  return [
    h(Notice, { tone: "good" }, t("teach.done")),
    lookAlikes.map(({ first, second }) =>
      h(
        Notice,
        { tone: "warning" },
        t("teach.alike", { first: pieces.label(first), second: pieces.label(second) }),
      ),
    ),
    h("p", null, t("teach.check")),
    h("ul", { class: "plain teach-pairs" }, names.map(pair)),
    h(
      "div",
      { class: "row end" },
      h(Button, { onClick: onAgain }, t("teach.again")),
      h(Button, { kind: "primary", href: "#/teach" }, t("teach.finish")),
    ),
  ];
}

/** @param {Blob} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*;base64,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
