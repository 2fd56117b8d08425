// What entering a move has in common in both games.

import { useState } from "preact/hooks";
import { localProblem } from "../api/client.js";
import { t } from "../app/i18n.js";
import { nameOf } from "../ui/seats.js";

/** @import { Table } from "./session.js" */

/**
 * A half-made move, which is dropped as soon as the game moves on.
 * @template T
 * @param {Table} table
 * @returns {[T | null, (selection: T | null) => void]}
 */
export function useSelection(table) {
  const { playedAt } = table;
  const [made, setMade] = useState({ playedAt, selection: /** @type {T | null} */ (null) });
  return [
    made.playedAt === playedAt ? made.selection : null,
    (selection) => setMade({ playedAt, selection }),
  ];
}

/**
 * Whether this phone enters moves at all just now.
 * @param {Table} table
 */
export function isEntering({ state, role, divert }) {
  return state.status === "playing" && (role !== null || divert !== null);
}

/**
 * Whether it enters them for the seat to act.
 * @param {Table} table
 */
export function hasTheTurn(table) {
  return isEntering(table) && (table.divert !== null || table.mayMove(table.state.turn));
}

/**
 * Asked at each tap: clears what the last one showed, or says why this one does nothing.
 * @param {Table} table
 */
export function takesTap(table) {
  if (!table.isReady()) return false;
  table.dismiss();
  if (hasTheTurn(table)) {
    table.set({ preview: null });
    return true;
  }
  const name = nameOf(table.state, table.state.turn ?? "");
  table.refuse(localProblem("not-your-turn", () => t("table.notYourTurn", { name })));
  return false;
}

/**
 * Plays a finished move, however long the host takes to come back, or hands it to whoever is trying moves out.
 * @param {Table} table
 * @param {string} move
 */
export function enter(table, move) {
  if (table.divert) table.divert(move);
  else table.move(move);
}

/**
 * The move that is on its way to the service, for as long as the state does not hold it.
 * @param {Table} table
 */
export function pendingMove({ pending, playedAt }) {
  return pending?.playedAt === playedAt ? pending.move : null;
}
