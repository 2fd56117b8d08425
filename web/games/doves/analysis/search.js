import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { post, problemOf } from "../../../api/client.js";
import { newKey } from "../../../api/tables.js";
import { t } from "../../../app/i18n.js";
import { Button } from "../../../ui/controls.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { hostToken } from "../../../ui/pin.js";

/** @import { DovesGame, Problem } from "../../../api/schema.js" */
/** @import { Analysis } from "../../../api/schema.js" */

/**
 * @template T
 * @typedef {object} Search
 * @property {T | null} data
 * @property {Problem | null} error
 * @property {boolean} busy
 * @property {() => void} stop
 * @property {() => void} retry
 */

/** Long enough to wait behind a full queue. */
const TIMEOUT_MILLIS = 120_000;
const STOPPED = { reason: "stopped", message: "" };

/**
 * Runs a search on the host, and cancels it there once nobody waits for it.
 * @param {string} route under /api/analysis
 * @param {object | null} question null asks nothing
 * @param {string | null} [token]
 * @returns {Search<any>}
 */
export function useSearch(route, question, token) {
  const [round, setRound] = useState(0);
  const asked = JSON.stringify([route, question, round]);
  const stop = useRef(() => {});
  const [outcome, setOutcome] = useState({
    asked: "",
    data: null,
    error: /** @type {Problem | null} */ (null),
  });
  useLayoutEffect(() => {
    if (!question) return undefined;
    const name = newKey();
    let waiting = true;
    /** @param {any} data @param {Problem | null} error */
    function settle(data, error) {
      if (waiting) setOutcome({ asked, data, error });
      waiting = false;
    }
    function abandon() {
      if (waiting) cancel(name);
    }
    stop.current = () => {
      abandon();
      settle(null, STOPPED);
    };
    addEventListener("pagehide", abandon);
    const options = { token, pin: hostToken() ?? undefined, timeoutMillis: TIMEOUT_MILLIS };
    post(`/api/analysis/${route}`, { ...question, job: name }, options).then(
      (data) => settle(data, null),
      (error) => settle(null, problemOf(error)),
    );
    return () => {
      removeEventListener("pagehide", abandon);
      abandon();
      waiting = false;
    };
  }, [asked]);
  const answered = outcome.asked === asked;
  return {
    data: answered ? outcome.data : null,
    error: answered ? outcome.error : null,
    busy: question !== null && !answered,
    stop: () => stop.current(),
    retry: () => setRound(round + 1),
  };
}

/**
 * Analyses a game's position. The answer's boards go on from the game's.
 * @param {{game: DovesGame, depth: number} | null} subject
 * @returns {Search<Analysis>}
 */
export function useAnalysis(subject) {
  const search = useSearch(
    "position",
    subject && { ...headersOf(subject.game), depth: subject.depth },
  );
  /** @type {Analysis | null} */
  const answer = search.data;
  if (!answer || !subject) return search;
  const { game } = subject;
  const line = answer.line.map((step) => ({ ...step, game: continuing(game, step.game) }));
  return { ...search, data: { ...answer, game, line } };
}

/** @param {DovesGame} game */
export function headersOf({ position, turn, rules }) {
  return { position, turn: turn ?? "red", returns: rules.returns, both: rules.both };
}

/**
 * The wait with its stop button, or what went wrong.
 * @param {{search: Search<unknown>}} props
 */
export function Progress({ search: { busy, error, stop, retry } }) {
  if (busy) {
    return h(
      "div",
      { class: "spread analysis-thinking", role: "status" },
      t("analysis.thinking"),
      h(Button, { icon: "close", onClick: stop }, t("analysis.stop")),
    );
  }
  if (!error) return null;
  if (error.reason === STOPPED.reason) {
    return h(
      "div",
      { class: "spread", role: "status" },
      t("analysis.stopped"),
      h(Button, { icon: "play", onClick: retry }, t("analysis.resume")),
    );
  }
  return h(
    "div",
    { class: "stack" },
    h(ProblemNotice, { problem: error }),
    error.reason !== "unreadable" && h(Button, { onClick: retry }, t("app.retry")),
  );
}

/**
 * With the earlier game's names, and its drift, so that the board does not jump.
 * @param {DovesGame} earlier
 * @param {DovesGame} game
 * @returns {DovesGame}
 */
export function continuing({ board: { drift }, players }, game) {
  const { row, column } = game.board.drift;
  return {
    ...game,
    players: game.players.map((player, seat) => ({ ...player, name: players[seat].name })),
    board: { ...game.board, drift: { row: drift.row + row, column: drift.column + column } },
  };
}

/**
 * If this is lost, the host's time limit ends the search.
 * @param {string} job
 */
function cancel(job) {
  fetch(`/api/analysis/jobs/${job}`, { method: "DELETE", keepalive: true }).catch(() => null);
}
