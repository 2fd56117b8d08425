import { h } from "preact";
import { useState } from "preact/hooks";
import { get, request } from "../api/client.js";
import { usePoll } from "../api/poll.js";
import { listOf, said, t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { AreaFrame } from "./area.js";
import { FRAME_MILLIS, latestFrame, NO_FRAME_MILLIS } from "./frames.js";
import { Marks } from "./marks.js";
import { Picture } from "./picture.js";

/** @import { Area, TrayView } from "../api/schema.js" */
/** @typedef {TrayView & {frame: Blob | null}} Look */

/**
 * The tray camera's live picture, and the area of it where dice count.
 * @param {{pin: string}} props
 */
export function TraySettings({ pin }) {
  const { data, error, setData } = usePoll(
    () => look(pin),
    ({ frame }) => (frame ? FRAME_MILLIS : NO_FRAME_MILLIS),
    [pin],
  );
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("camera.tray")),
    h(ProblemNotice, { problem: error }),
    data?.frame
      ? h(Preview, {
          ...data,
          frame: data.frame,
          pin,
          onMarked: (area) => setData({ ...data, area }),
        })
      : data && h(NoPicture, data),
  );
}

/**
 * @param {string} pin
 * @returns {Promise<Look>}
 */
async function look(pin) {
  const view = await get("/api/camera", { pin });
  return { ...view, frame: view.sighting && (await latestFrame("/api/camera", { pin })) };
}

/** @param {Look} props */
function NoPicture({ enabled, problem }) {
  if (problem) return h(Notice, { tone: "warning" }, said(problem));
  return h("p", { class: "hint" }, enabled ? t("camera.starting") : t("camera.off"));
}

/** @param {Look & {frame: Blob, pin: string, onMarked: (area: Area) => void}} props */
function Preview({ frame, area, sighting, pin, onMarked }) {
  const [draft, setDraft] = useState(/** @type {Area | null} */ (null));
  const { run, busy, error } = useAction();
  const dice = sighting?.dice ?? [];

  async function save() {
    onMarked((await request("PUT", "/api/camera/area", draft, { pin })).area);
    setDraft(null);
  }

  const faces = listOf(dice.map((die) => (die.sure ? String(die.face) : "?")));
  return [
    h(
      Picture,
      { file: frame, alt: dice.length ? t("camera.sees", { faces }) : t("camera.preview") },
      draft
        ? h(AreaFrame, { area: draft, onChange: setDraft })
        : h(AreaFrame, { area }, h(Marks, { dice })),
    ),
    h("p", { class: "hint" }, draft ? t("camera.markHint") : t("camera.leftFirst")),
    h(ProblemNotice, { problem: error }),
    h(
      "div",
      { class: "row end" },
      h(
        Button,
        { onClick: () => setDraft(draft ? null : area) },
        draft ? t("app.cancel") : t("camera.mark"),
      ),
      draft &&
        h(Button, { kind: "primary", disabled: busy, onClick: () => run(save) }, t("camera.save")),
    ),
  ];
}
