import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { newKey } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Sheet } from "../ui/sheet.js";
import { rematchOf } from "./rematch.js";
import { ShareGame } from "./share.js";

/** @import { TableState } from "../api/schema.js" */

/** @param {{table: {state: TableState}}} props */
export function AfterGame({ table: { state } }) {
  return h(
    GameActions,
    { state },
    h(Button, { icon: "play", href: `#/history/${state.id}` }, t("history.replay")),
  );
}

/**
 * A rematch and Share, with the children between them.
 * @param {{state: TableState, children?: import("preact").ComponentChildren}} props
 */
export function GameActions({ state, children }) {
  const { run, busy, error } = useAction();
  const [sharing, setSharing] = useState(false);
  const key = useMemo(newKey, [state.id]);
  const rematch = async () => go(`#/t/${await rematchOf(state, key)}`);
  return h(
    "section",
    { class: "stack" },
    h(
      "div",
      { class: "history-buttons" },
      state.status === "finished" &&
        !state.event &&
        h(
          Button,
          {
            kind: "primary",
            class: "whole",
            icon: "redo",
            disabled: busy,
            onClick: () => run(rematch),
          },
          t("history.rematch"),
        ),
      children,
      h(Button, { icon: "upload", onClick: () => setSharing(true) }, t("history.share")),
    ),
    h(ProblemNotice, { problem: error, withoutLine: true }),
    sharing &&
      h(
        Sheet,
        { title: t("history.share"), onClose: () => setSharing(false) },
        h(ShareGame, { state }),
      ),
  );
}
