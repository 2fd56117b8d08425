import { useState } from "preact/hooks";
import { rulesOf } from "../../../api/tables.js";
import { recall } from "../../../app/memory.js";
import { useEdits, useGivenOrRemembered } from "../../../editor/edits.js";
import { withReading } from "./pieces.js";
import { resized, seated, startingPosition, unseated } from "./position.js";

/** @import { NekoPosition, Size } from "./position.js" */

const USUAL_PLAYERS = 4;

/**
 * The copy of a real board, with its players and rules.
 * @param {Size} size
 * @param {string} box its headers
 * @param {import("../../../api/schema.js").TableState | null} table fixes the players and rules
 */
export function useCopy(size, box, table) {
  /** @param {string[]} names */
  const fresh = (names) => ({ names, size, position: startingPosition(size, names.length) });
  const [rules, setRules] = useGivenOrRemembered(
    "rules.neko",
    /** @type {Record<string, string>} */ ({}),
    table && rulesOf(table),
  );
  const [draft, setDraft] = useGivenOrRemembered(
    "draft.neko.score",
    fresh(recall("players.neko", Array(USUAL_PLAYERS).fill(""))),
    table && fresh(table.players.map(({ name }) => name)),
  );
  const { edit, undo } = useEdits(draft, setDraft);
  const [restarts, setRestarts] = useState(0);
  const { names } = draft;
  const sameSize = draft.size.rows === size.rows && draft.size.columns === size.columns;
  const position = sameSize ? draft.position : resized(draft.position, draft.size, size);

  /** @param {NekoPosition} at */
  const namesAt = (at) => Object.keys(at.seats).map((_, index) => names[index] ?? "");
  /** @param {NekoPosition} next */
  const change = (next) => edit({ names: namesAt(next), size, position: next });

  return {
    draft,
    names,
    position,
    rules,
    setRules,
    change,
    undo,
    /** Counts the times that the whole board was replaced. */
    restarts,
    /** @param {NekoPosition} next */
    restart(next = startingPosition(size, names.length)) {
      change(next);
      setRestarts(restarts + 1);
    },
    /** @param {NekoPosition} at @returns {import("./records.js").Group} */
    groupAt: (at) => ({ names: namesAt(at), rules, box }),
    /** @param {string[]} next */
    rename: (next) => setDraft({ names: next, size, position: seated(position, next.length) }),
    /** @param {number} index */
    remove: (index) =>
      edit({
        names: names.filter((_, at) => at !== index),
        size,
        position: unseated(position, index),
      }),
    /**
     * There are as many players as the photo has bases.
     * @param {import("../../../editor/draft.js").Reading} reading
     */
    read(reading) {
      const seen = withReading({ ...position, cells: [] }, reading);
      const last = Math.max(0, ...seen.cells.map(({ base }) => parseInt(base ?? "0")));
      return seated(seen, table || last < 2 ? names.length : last);
    },
  };
}
