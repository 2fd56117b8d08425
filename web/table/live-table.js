import { problemOf, statusOf } from "../api/client.js";
import { follow } from "../api/live.js";

/** @import { Problem, TableState } from "../api/schema.js" */

/** A table's state, kept up to date. */
export class LiveTable {
  /** @type {TableState | null} */
  state = null;
  /** The revision at which the game itself last changed. Options and links do not count. */
  playedAt = 0;
  connected = false;
  /** @type {Problem | null} set when there is no such table */
  missing = null;

  /** @type {import("../api/feed.js").Feed | null} */
  #feed = null;
  #closing = new AbortController();
  #onChange;
  /** Aborted once the table is left. */
  signal = this.#closing.signal;

  /**
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(id, onChange) {
    this.id = id;
    this.path = `/api/tables/${id}`;
    this.#onChange = onChange;
  }

  open() {
    this.#feed = follow(`${this.path}/live`, {
      onMessage: (state) => this.hear(state),
      onLost: (error) => this.#lose(error),
    });
  }

  close() {
    this.#closing.abort();
    this.#feed?.close();
  }

  /** "socket", "stream" or "polling"; null while nothing arrives. */
  get transport() {
    return this.#feed?.transport ?? null;
  }

  /** Whether the state can be trusted to match the service's. */
  isFresh() {
    return Boolean(this.#feed?.isFresh());
  }

  /** @param {Record<string, unknown>} fields */
  set(fields) {
    Object.assign(this, fields);
    this.#onChange();
  }

  /**
   * @protected
   * @param {TableState} state from the feed, where dice and camera change it within one revision
   */
  hear(state) {
    if (state.revision === this.state?.revision) this.state = state;
    this.accept(state);
    this.set({ connected: true });
  }

  /**
   * @protected
   * @param {TableState} state an answer, which the feed may have overtaken
   * @returns {boolean} whether the game has moved on
   */
  accept(state) {
    const before = this.state;
    if (before && state.revision <= before.revision) return false;
    const played = !before || gameKey(before) !== gameKey(state);
    this.set({ state, playedAt: played ? state.revision : this.playedAt });
    return played && before !== null;
  }

  /** @param {unknown} error */
  #lose(error) {
    this.set({ connected: false });
    if (statusOf(error) !== 404) return;
    this.close();
    this.set({ missing: problemOf(error) });
  }
}

/** @param {TableState} state */
const gameKey = ({ moveCount, lastMove, turn, board }) =>
  JSON.stringify([moveCount, lastMove, turn, board]);
