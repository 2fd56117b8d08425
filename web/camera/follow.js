import { h } from "preact";
import { useState } from "preact/hooks";
import { get, request } from "../api/client.js";
import { usePoll } from "../api/poll.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { Sheet } from "../ui/sheet.js";
import { Advice } from "./advice.js";
import { FRAME_MILLIS, latestFrame, NO_FRAME_MILLIS } from "./frames.js";
import { Corners, OnCell, Outlines } from "./overlay.js";
import { Picture } from "./picture.js";
import { usePieces } from "./pieces.js";
import { MIDDLE } from "./quad.js";
import { CameraStatus } from "./status.js";

/** @import { BoardSighting, FollowView } from "../api/schema.js" */
/** @import { Table } from "../table/session.js" */

/** @param {{table: Table, onClose: () => void}} props */
export function FollowSheet({ table, onClose }) {
  const path = `${table.path}/camera`;
  return h(
    Sheet,
    { title: t("camera.follow"), onClose },
    h(table.state.camera ? Live : Start, { table, path, onClose }),
  );
}

/** @param {{table: Table, path: string}} props */
function Start({ table, path }) {
  const { run, busy, error } = useAction();
  const inUse = error?.reason === "camera-in-use";
  const lend = () => withPin((pin) => request("PUT", `${path}?take=${inUse}`, undefined, { pin }));
  const cure = {
    "no-lesson": { href: `#/teach?game=${table.state.game}`, text: t("camera.teach") },
    "no-camera": { href: "#/host/devices", text: t("camera.choose") },
  }[error?.reason ?? ""];
  return [
    h("p", null, t("camera.followWhy")),
    h(ProblemNotice, { problem: error }),
    cure
      ? h(Button, { kind: "primary", href: cure.href }, cure.text)
      : h(
          Button,
          { kind: "primary", icon: "camera", disabled: busy, onClick: () => run(lend) },
          inUse ? t("camera.take") : t("camera.start"),
        ),
  ];
}

/** @param {{table: Table, path: string, onClose: () => void}} props */
function Live({ table, path, onClose }) {
  const { credentials } = table;
  const pieces = usePieces(table.state.game);
  const [corners, setCorners] = useState(/** @type {import("./quad.js").Quad | null} */ (null));
  const { run, busy, error } = useAction();
  /** @returns {Promise<FollowView & {frame: Blob | null}>} */
  const look = async () => ({
    ...(await get(path, credentials)),
    frame: await latestFrame(path, credentials),
  });
  const live = usePoll(look, ({ frame }) => (frame ? FRAME_MILLIS : NO_FRAME_MILLIS), [path]);
  const { frame, sighting = null, still } = live.data ?? {};
  const sendCorners = () =>
    request("PUT", `${path}/corners`, { corners }, credentials).then(() => setCorners(null));
  const stop = () => request("DELETE", path, undefined, credentials).then(onClose);
  return h(
    "div",
    { class: "stack camera-fit" },
    frame && [
      h(
        Picture,
        { file: frame, alt: t("camera.live") },
        corners
          ? h(Corners, { corners, onChange: setCorners })
          : pieces && sighting && h(Read, { sighting, pieces }),
      ),
      h("p", { class: "hint" }, still ? t("camera.still") : t("camera.moving")),
    ],
    h(Advice, { sighting }),
    h(CameraStatus, { table }),
    h(ProblemNotice, { problem: error ?? live.error }),
    h(
      "div",
      { class: "row end" },
      corners
        ? h(
            Button,
            { kind: "primary", disabled: busy, onClick: () => run(sendCorners) },
            t("camera.useCorners"),
          )
        : pieces?.board &&
            sighting?.corners === null &&
            h(Button, { onClick: () => setCorners(MIDDLE) }, t("camera.dragCorners")),
      h(Button, { disabled: busy, onClick: () => run(stop) }, t("camera.stop")),
    ),
  );
}

/** @param {{sighting: BoardSighting, pieces: import("./pieces.js").Pieces}} props */
function Read({ sighting: { corners, cells }, pieces }) {
  const doubtful = cells.filter(({ sure }) => !sure).map(({ outline }) => outline);
  return [
    h(Outlines, { plain: corners ? [corners] : [], doubtful }),
    cells
      .filter(({ sure }) => sure)
      .map(({ outline, candidates: [name] }) => h(OnCell, { outline }, h(pieces.Piece, { name }))),
  ];
}
