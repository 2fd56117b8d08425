import { h } from "preact";
import { post } from "../api/client.js";
import { said, t } from "../app/i18n.js";
import { describeMove } from "../table/describe.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { Notice, ProblemNotice } from "../ui/notices.js";

/** @import { TableCamera } from "../api/schema.js" */
/** @import { Table } from "../table/session.js" */

/**
 * What the camera has to say at the table: one quiet line, a broken rule, or a question.
 * @param {{table: Table}} props
 */
export function CameraStatus({ table }) {
  const { camera } = table.state;
  if (!camera || camera.state === "finished") return null;
  if (camera.text)
    return h(Trouble, { key: camera.question, table, camera, text: said(camera.text) });
  const line =
    camera.state === "starting" ? t("camera.state.starting") : t("camera.state.watching");
  return h("p", { class: "hint camera-line" }, h(Icon, { name: "camera" }), line);
}

/** @param {{table: Table, camera: TableCamera, text: string}} props */
function Trouble({ table, camera: { question, move, choices, state }, text }) {
  const { run, busy, error } = useAction();
  /** @param {TableCamera["choices"][number]} update @param {number} choice */
  function button({ takeBack, moves }, choice) {
    const steps = moves.map((step) => describeMove(step, table.state));
    if (takeBack) steps.unshift(t("camera.takenBack"));
    const send = () => post(`${table.path}/camera/answer`, { question, choice }, table.credentials);
    return h(
      Button,
      { disabled: busy, onClick: () => run(send) },
      steps.join(" → ") || t("camera.noChange"),
    );
  }
  const answerable = table.role !== null && choices.length > 0;
  const showPicture = () => table.set({ sheet: "follow" });
  return h(
    "div",
    { class: "camera-status", "data-state": state },
    h(
      Notice,
      { tone: move ? "error" : "warning" },
      move &&
        h("p", null, h("b", null, t("camera.illegal", { move: describeMove(move, table.state) }))),
      h("p", null, text),
      move && h("p", null, t("camera.putRight"), answerable && [" ", t("camera.orWas")]),
      answerable && choices.map(button),
      table.role &&
        !answerable &&
        !move &&
        table.sheet !== "follow" &&
        h(Button, { icon: "camera", onClick: showPicture }, t("camera.picture")),
    ),
    h(ProblemNotice, { problem: error }),
  );
}
