import { useState } from "preact/hooks";
import { post, problemOf } from "../../../api/client.js";
import { recordHeaders } from "../../../api/tables.js";
import { continuing, headersOf } from "./search.js";

/** @import { DovesGame, Problem } from "../../../api/schema.js" */

/**
 * The game that these headers start, after a move if one is given.
 * @param {Record<string, string>} headers
 * @param {string} [move]
 * @returns {Promise<DovesGame>}
 */
export function check(headers, move = "") {
  const quoted = Object.entries(headers).map(([name, value]) => [name, JSON.stringify(value)]);
  return post("/api/check", `${recordHeaders("doves", [], Object.fromEntries(quoted))}\n${move}\n`);
}

/**
 * Lets the rules judge moves, which takes no search and so never waits for the solver.
 * @param {DovesGame} game
 * @param {(after: DovesGame, move: string) => void} onLegal
 */
export function useTries(game, onLegal) {
  const moment = `${game.position} ${game.turn}`;
  const [failed, setFailed] = useState({ moment, problem: /** @type {Problem | null} */ (null) });
  /** @param {string} move */
  async function onMove(move) {
    try {
      const after = await check(headersOf(game), move);
      setFailed({ moment, problem: after.refused ?? null });
      if (!after.refused) onLegal(continuing(game, after), move);
    } catch (error) {
      setFailed({ moment, problem: problemOf(error) });
    }
  }
  const problem = failed.moment === moment ? failed.problem : null;
  return { onMove, problem, faults: problem?.cells };
}
