import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { neko } from "../index.js";
import { NekoBoard } from "../board.js";
import { pathsOf } from "../paths.js";
import { NekoResult } from "../result.js";
import { headline } from "../../../table/describe.js";
import { Button } from "../../../ui/controls.js";
import { useAction } from "../../../ui/hooks.js";
import { Icon } from "../../../ui/icons.js";
import { Frame, HandIn, Outcome } from "../../../editor/frame.js";

/**
 * The result of a copied board. Nothing is stored until the group keeps it.
 * @param {{game: import("../../../api/schema.js").NekoGame, onKeep: () => Promise<void>,
 *   onBack: () => void, record: string,
 *   table: import("../../../api/schema.js").TableState | null}} props
 */
export function NekoTally({ game, record, table, onKeep, onBack }) {
  const [traced, onTrace] = useState(/** @type {string | null} */ (null));
  const { run, busy, error } = useAction();
  return h(
    Frame,
    {
      top: h(
        Outcome,
        null,
        h(Icon, { name: "crown" }),
        h("h2", null, headline(game)),
        h("p", null, neko.outcome(game)),
      ),
      board: h(NekoBoard, {
        board: game.board,
        players: game.players,
        paths: pathsOf(game, traced),
      }),
      problem: error,
      bar: [
        h(Button, { icon: "edit", onClick: onBack }, t("editor.edit")),
        h(HandIn, { table, record, busy, onKeep: () => run(onKeep) }),
      ],
    },
    h(NekoResult, { game, traced, onTrace }),
  );
}
