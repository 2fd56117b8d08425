// A table's board, edited to match the real one.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadArea } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { confirmed, Sheet } from "../ui/sheet.js";
import { useEdits } from "./edits.js";
import { PhotoButton, UndoButton } from "./frame.js";

/** @import { ComponentChildren, FunctionComponent } from "preact" */
/** @import { Table } from "../table/session.js" */

/** @typedef {{cells: Record<string, string>, unknown: string[]}} Reading from a photo */

/**
 * What a game supplies, so that its positions can be edited.
 * @template P
 * @typedef {object} Editing
 * @property {(game: any) => P} positionOf
 * @property {(position: P) => Record<string, string>} cellsOf piece names, as inference takes them
 * @property {(position: P, reading: Reading) => P} withReading
 * @property {(before: P, after: P) => string | null} correction the line; null for no change
 * @property {(before: P, edited: P, now: P) => P} rebased the same edits, on a later position
 * @property {(game: any) => string | undefined} [ending] the players' word that it is over, where
 *   the moves alone cannot tell
 * @property {boolean} scorable whether a reopened game can be ended again with a winner
 * @property {FunctionComponent<any>} Board `{game, position, onChange, faults, turns}`
 * @property {FunctionComponent<any>} Counts what lies beside it: `{game, position, onChange, secret}`
 */

/**
 * @typedef {object} Draft
 * @property {Editing<any>} editing
 * @property {any} original the position of the game that the edits began from
 * @property {any} position
 * @property {(position: any) => void} edit
 * @property {(faults?: string[]) => ComponentChildren} board with the tools above it
 * @property {ComponentChildren} overtaken a notice, once the game has moved on from `original`
 * @property {() => void} onDone
 */

/**
 * @param {object} props
 * @param {Table} props.table
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {FunctionComponent<{table: Table, draft: Draft}>} props.Body
 */
export function DraftSheet({ table, ...rest }) {
  const game = gameOf(table.state);
  const load = () => Promise.all([game.editing(), loadArea(`games/${game.name}/editor`)]);
  const { data, error } = useLoad(load, []);
  if (data) return h(Loaded, { table, editing: data[0].editing, ...rest });
  return error && h(Sheet, rest, h(ProblemNotice, { problem: error }));
}

/** @param {Parameters<typeof DraftSheet>[0] & {editing: Editing<any>}} props */
function Loaded({ table, editing, title, onClose, Body }) {
  const { state, playedAt, turns } = table;
  const now = { playedAt, original: editing.positionOf(state) };
  const [draft, setDraft] = useState({ ...now, position: now.original });
  const { edit, undo } = useEdits(draft, setDraft);
  const { original, position } = draft;
  const edited = editing.correction(original, position) !== null;
  const behind = draft.playedAt !== playedAt;
  useEffect(() => {
    if (behind && !edited) setDraft({ ...now, position: now.original });
  }, [behind, edited]);

  async function close() {
    const question = { title: t("editor.discardEdits"), action: t("editor.discard"), danger: true };
    if (!edited || (await confirmed(question))) onClose();
  }

  const onChange = (/** @type {unknown} */ next) => edit({ ...draft, position: next });
  const catchUp = () =>
    edit({ ...now, position: editing.rebased(original, position, now.original) });
  const photo = h(PhotoButton, {
    table,
    game: state.game,
    box: state.rules["box-name"] ?? "",
    onRead: (/** @type {Reading} */ reading) => onChange(editing.withReading(position, reading)),
  });
  /** @type {Draft} */
  const view = {
    editing,
    original,
    position,
    edit: onChange,
    onDone: onClose,
    board: (faults = []) => [
      h(editing.Board, { game: state, position, onChange, faults, turns }),
      h("div", { class: "spread" }, photo, h(UndoButton, { undo })),
    ],
    overtaken:
      behind &&
      !table.pending &&
      h(
        Notice,
        { tone: "warning" },
        h("p", null, t("table.movedOn")),
        h(Button, { onClick: catchUp }, t("editor.catchUp")),
      ),
  };
  return h(
    Sheet,
    { title, onClose: close },
    h("div", { class: "editor-draft stack" }, h(Body, { table, draft: view })),
  );
}
