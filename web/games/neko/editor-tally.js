import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { NekoBoard } from "./board.js";
import { NekoResult, pathsOf } from "./result.js";
import { headline } from "../../table/banner.js";
import { Button } from "../../ui/controls.js";
import { useAction } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { Frame, Outcome } from "../../editor/frame.js";

/**
 * The result of a copied board. Nothing is stored until the group keeps it.
 * @param {{game: import("../../api/types.js").NekoGame, onKeep: () => Promise<void>,
 *   onBack: () => void}} props
 */
export function NekoTally({ game, onKeep, onBack }) {
  const [traced, onTrace] = useState(/** @type {string | null} */ (null));
  const { run, busy, error } = useAction();
  const { decidedBy } = game;
  return h(
    Frame,
    {
      top: h(
        Outcome,
        null,
        h(Icon, { name: "crown" }),
        h("h2", null, headline(game)),
        decidedBy && decidedBy !== "score" && h("p", null, t(`table.decidedBy.${decidedBy}`)),
      ),
      board: h(NekoBoard, { board: game.board, paths: pathsOf(game, traced) }),
      problem: error,
      bar: [
        h(Button, { icon: "edit", onClick: onBack }, t("editor.edit")),
        h(
          Button,
          { kind: "primary", disabled: busy, onClick: () => run(onKeep) },
          t("editor.keep"),
        ),
      ],
    },
    h(NekoResult, { game, traced, onTrace }),
  );
}
