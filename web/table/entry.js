// What entering a move has in common in every game.

import { h } from "preact";
import { useState } from "preact/hooks";
import { localProblem } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useRemembered } from "../ui/hooks.js";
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
 * Keeps `table.turns` as this phone last had it.
 * @param {Table} table
 * @param {number} initial
 * @returns {() => void} turns the board once more
 */
export function useTurns(table, initial) {
  const [turns, setTurns] = useRemembered(`turns.${table.id}`, initial);
  table.turns = turns;
  return () => setTurns((turns + 1) % 4);
}

/** For something that was begun before another phone's move. */
export const movedOn = () => localProblem("moved-on", () => t("table.movedOn"));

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
 * Plays a finished move, however long the host takes to come back, or hands it to whoever is trying
 * moves out.
 * @param {Table} table
 * @param {string} move
 */
export function enter(table, move) {
  table.entered = move;
  scrollTo(0, 0);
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

/**
 * The cells that the refusal or the camera points at.
 * @param {Table} table
 */
export function faultyCells({ problem, state }) {
  return problem?.cells ?? state.camera?.cells;
}

/**
 * Opens "We missed some moves".
 * @param {{table: Table, children?: import("preact").ComponentChildren}} props children reword it
 */
export function MissedButton({ table, children }) {
  if (!table.role || table.divert || table.state.status !== "playing") return null;
  const onClick = () => table.set({ sheet: "missed" });
  return h(
    Button,
    { kind: "quiet", class: "table-missed", onClick },
    children ?? t("table.missed"),
  );
}
