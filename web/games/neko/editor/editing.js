import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { NekoEditor } from "./board.js";
import { CaughtCats, HandsAndTurn } from "./counts.js";
import { correctionItems } from "./items.js";
import { cellsOf, rebased, withReading } from "./pieces.js";
import { positionOf } from "./position.js";

/** @import { NekoGame } from "../../../api/schema.js" */
/** @import { NekoPosition } from "./position.js" */

/** @type {import("../../../editor/draft.js").Editing<NekoPosition>} */
export const editing = {
  positionOf,
  cellsOf,
  withReading,
  rebased,
  scorable: true,
  ending: (/** @type {NekoGame} */ { declarations }) =>
    declarations.find(({ type }) => type === "finished")?.move,
  correction(before, after) {
    const items = correctionItems(before, after);
    return items.length > 0 ? `correct ${items.join("; ")}` : null;
  },
  Board: ({ game: { board, players, kinds }, ...props }) =>
    h(NekoEditor, { ...props, size: board, players, kinds, askKind: true }),
  Counts,
};

/**
 * @param {{game: NekoGame, secret: boolean, position: NekoPosition,
 *   onChange: (position: NekoPosition) => void}} props
 */
function Counts({ game: { players }, secret, ...props }) {
  return [
    h(
      "details",
      { class: "card", open: !secret },
      h("summary", null, t(secret ? "neko.caughtInSecret" : "neko.caught")),
      h(CaughtCats, { ...props, players, marks: true }),
    ),
    h(HandsAndTurn, { ...props, players: players.filter(({ left }) => !left) }),
  ];
}
