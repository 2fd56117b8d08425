import { h } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/client.js";
import { usePoll } from "../api/poll.js";
import { said, t } from "../app/i18n.js";
import { FRAME_MILLIS, latestFrame, NO_FRAME_MILLIS } from "../camera/frames.js";
import { CellLabel, Corners, OnCell } from "../camera/overlay.js";
import { usePhoneCamera } from "../camera/phone-camera.js";
import { Picture } from "../camera/picture.js";
import { pointIn } from "../camera/quad.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { ask } from "../ui/sheet.js";

/** @import { Pieces, Plan } from "../camera/pieces.js" */
/** @import { Quad } from "../camera/quad.js" */
/** @typedef {{file: Blob, corners: Quad}} Shot */
/** @typedef {{plan: Plan, pieces: Pieces, cells: Record<string, string>}} Laid */

/**
 * One photo of a lesson: what to lay out, and then the corners to confirm.
 * @param {object} props
 * @param {number} props.index
 * @param {Plan} props.plan
 * @param {Pieces} props.pieces
 * @param {(file: Blob) => Promise<Quad | undefined>} props.findCorners
 * @param {(shot: Shot) => Promise<unknown>} props.onConfirm
 */
export function PhotoStep({ index, plan, pieces, findCorners, onConfirm }) {
  const [shot, setShot] = useState(/** @type {Shot | null} */ (null));
  const { run, busy, error } = useAction();
  const camera = usePhoneCamera(run, take);
  const laid = { plan, pieces, cells: plan.layouts[index] };
  const bare = Object.keys(laid.cells).length === 0;

  /** @param {Blob | null | undefined} file */
  async function take(file) {
    const corners = file && (await findCorners(file));
    if (file && corners) setShot({ file, corners });
  }
  const fromHost = () =>
    withPin((pin) => ask(t("teach.hostCamera"), (onFrame) => h(HostCamera, { pin, onFrame }))).then(
      take,
    );

  const heading = h("h2", null, t("teach.step", { number: index + 1, count: plan.layouts.length }));
  if (!shot) {
    return [
      heading,
      h("p", null, bare ? t("teach.empty") : pieces.board ? t("teach.layOut") : t("teach.block")),
      h(Layout, laid),
      h(ProblemNotice, { problem: error }),
      camera.input,
      h(
        Button,
        { kind: "primary", icon: "camera", disabled: busy, onClick: camera.open },
        busy ? t("camera.reading") : t("teach.phone"),
      ),
      h(Button, { disabled: busy, onClick: () => run(fromHost) }, t("teach.hostCamera")),
    ];
  }
  const onChange = (/** @type {Quad} */ corners) => setShot({ ...shot, corners });
  const turn = () => onChange([...shot.corners.slice(1), shot.corners[0]]);
  return h(
    "div",
    { class: "stack camera-fit" },
    heading,
    h("p", null, bare ? t("teach.corners") : t("teach.cornersOfPieces")),
    h(
      Picture,
      { file: shot.file, alt: t("teach.step", { number: index + 1, count: plan.layouts.length }) },
      h(Expected, { ...laid, corners: shot.corners }),
      h(Corners, { corners: shot.corners, rows: plan.rows, columns: plan.columns, onChange }),
    ),
    h(ProblemNotice, { problem: error }),
    h(
      "div",
      { class: "row end" },
      h(Button, {
        icon: "camera",
        label: t("camera.retake"),
        disabled: busy,
        onClick: () => setShot(null),
      }),
      h(Button, { icon: "turn", label: t("teach.turn"), "data-repeat": true, onClick: turn }),
      h(
        Button,
        { kind: "primary", disabled: busy, onClick: () => run(() => onConfirm(shot)) },
        busy ? t("teach.learning") : t("camera.useCorners"),
      ),
    ),
  );
}

/** @param {Laid} props */
function Layout({ plan: { rows, columns }, pieces, cells }) {
  const square = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    const cell = `${Math.floor(at / columns) + 1}-${(at % columns) + 1}`;
    const name = cells[cell];
    if (!name) return h("span", { "aria-hidden": true }, cell);
    const label = pieces.label(name);
    const named = {
      role: "img",
      "aria-label": `${cell}: ${label}`,
      title: label,
      "data-piece": name,
    };
    return h("span", named, h(pieces.Piece, { name }), !pieces.board && h("small", null, label));
  };
  const style = { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` };
  return h("div", { class: "teach-layout", style }, Array.from({ length: rows * columns }, square));
}

/** What should lie on each square, so that a wrong corner or turn shows. @param {Laid & {corners: Quad}} props */
function Expected({ plan: { rows, columns }, pieces, cells, corners }) {
  /** @param {string} cell */
  function outline(cell) {
    const [row, column] = cell.split("-").map(Number);
    return [
      [1, 1],
      [0, 1],
      [0, 0],
      [1, 0],
    ].map(([left, up]) => pointIn(corners, (column - left) / columns, (row - up) / rows));
  }
  const laid = Object.entries(cells);
  if (laid.length === 0) return h(CellLabel, { outline: outline("1-1") }, "1-1");
  return laid.map(([cell, name]) =>
    h(OnCell, { outline: outline(cell) }, h(pieces.Piece, { name })),
  );
}

/** @param {{pin: string, onFrame: (frame: Blob) => void}} props */
function HostCamera({ pin, onFrame }) {
  const look = async () => ({
    ...(await get("/api/camera", { pin })),
    frame: await latestFrame("/api/camera", { pin }),
  });
  const { data, error } = usePoll(look, ({ frame }) => (frame ? FRAME_MILLIS : NO_FRAME_MILLIS), [
    pin,
  ]);
  if (!data) return h(ProblemNotice, { problem: error });
  if (!data.enabled) {
    return [
      h("p", null, t("camera.off")),
      h(Button, { href: "#/host/devices" }, t("camera.choose")),
    ];
  }
  if (!data.frame) return h(Notice, null, data.problem ? said(data.problem) : t("camera.starting"));
  return h(
    "div",
    { class: "stack camera-fit" },
    h(Picture, { file: data.frame, alt: t("camera.preview") }),
    h(Button, { kind: "primary", onClick: () => onFrame(data.frame) }, t("teach.useFrame")),
  );
}
