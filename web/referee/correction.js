import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { DovesEditor } from "../games/doves/editor.js";
import * as Doves from "../games/doves/editor-position.js";
import { useEdits } from "../editor/edits.js";
import { NekoCounts } from "../games/neko/editor-counts.js";
import { NekoEditor } from "../games/neko/editor.js";
import { correctionItems } from "../games/neko/editor-items.js";
import * as Neko from "../games/neko/editor-position.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { describeInFull } from "./log.js";
import { ReasonForm } from "./reason.js";

/** @import { DovesGame, Game, NekoGame, Problem } from "../api/types.js" */

export const areas = ["editor"];

/**
 * How each game's position is read, shown for editing, and written as a correction.
 * @type {Record<Game["game"], {read: (game: any) => any, line: (before: any, after: any) => string,
 *   editor: (game: any, props: any) => import("preact").ComponentChildren}>}
 */
const GAMES = {
  neko: {
    read: Neko.positionOf,
    line: (before, after) => correctionItems(before, after).join("; "),
    editor: (/** @type {NekoGame} */ { board: { rows, columns }, kinds, players }, props) => [
      h(NekoEditor, { ...props, size: { rows, columns }, kinds }),
      h(NekoCounts, { ...props, names: players.map(({ name }) => name), inPlay: true }),
    ],
  },
  doves: {
    read: (/** @type {DovesGame} */ { position, turn }) => Doves.positionOf(position, turn),
    line: (_, after) => `${Doves.rowsOf(after)} ${after.turn}`,
    editor: (_, props) => h(DovesEditor, props),
  },
};

/**
 * Makes the screen match the real table.
 * @param {import("./panel.js").PanelProps} props
 */
export function Correction({ table, close }) {
  const { state } = table;
  const { read, line, editor } = GAMES[state.game];
  const current = read(state);
  const [original, setOriginal] = useState(current);
  const [position, setPosition] = useState(current);
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  const { edit, undo } = useEdits(position, setPosition);
  const changed = line(current, position) !== line(current, current);
  const move = `correct ${line(current, position)}`;

  function catchUp() {
    setOriginal(current);
    edit(current);
  }

  /** @param {string | undefined} reason */
  async function send(reason) {
    const failure = await table.move(move, reason);
    setProblem(failure);
    return failure;
  }

  return [
    editor(state, { position, onChange: edit, problem }),
    h(Button, { icon: "undo", disabled: !undo, onClick: undo }, t("editor.undo")),
    line(current, original) !== line(current, current) &&
      h(
        Notice,
        { tone: "warning" },
        h("p", null, t("referee.movedOn")),
        h(Button, { onClick: catchUp }, t("referee.catchUp")),
      ),
    changed && h(Notice, null, describeInFull(move, state)),
    h(ReasonForm, { action: t("referee.confirmCorrect"), disabled: !changed, send, onDone: close }),
  ];
}
