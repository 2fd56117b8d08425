/** @import { Transport } from "./transports.js" */

/**
 * @typedef {object} Listener
 * @property {(data: any) => void} onMessage
 * @property {(error?: unknown) => void} onLost
 */

/** @typedef {{stop: AbortController, heardAt: number, live: boolean, retry: number}} Attempt */

const WATCH_MILLIS = 1000;
const FIRST_WORD_MILLIS = 3000;
const RETRY_MILLIS = [250, 500, 1000, 2000];
const RETRY_BESIDE_FALLBACK_MILLIS = 15_000;

/**
 * The wall clock, which goes on while a phone sleeps. Browser tests supply their own, so that a
 * stalled machine is not taken for a dead connection.
 * @returns {number}
 */
const now = () => /** @type {any} */ (globalThis).feedClock?.now() ?? Date.now();

/**
 * The whole state at once and after each change, over the best transport that works. One that fails
 * starts the next and is itself tried again, and one that works stops those after it.
 */
export class Feed {
  /** @type {(Attempt | undefined)[]} by transport */
  #attempts = [];
  #transports;
  #path;
  #listener;
  #failures = 0;
  #closing = new AbortController();
  #watch = setInterval(() => this.#checkSilence(), WATCH_MILLIS);
  signal = this.#closing.signal;

  /**
   * @param {Transport[]} transports the best first
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(transports, path, listener) {
    this.#transports = transports;
    this.#path = path;
    this.#listener = listener;
    this.#open(0);
  }

  /** The name of the transport in use, or null while there is none. */
  get transport() {
    return this.#transports.find((_, index) => this.#attempts[index]?.live)?.name ?? null;
  }

  /** Whether the last message can be trusted. A phone may wake with no event, so ask the clock. */
  isFresh() {
    this.#checkSilence();
    return this.transport !== null;
  }

  reconnect() {
    const used = this.#attempts.findIndex((attempt) => attempt?.live);
    this.#dropFrom(0);
    this.#listener.onLost();
    for (let index = 0; index <= Math.max(0, used); index++) this.#open(index);
  }

  close() {
    this.#closing.abort();
    clearInterval(this.#watch);
    this.#dropFrom(0);
  }

  /** @param {number} index */
  #open(index) {
    if (this.signal.aborted) return;
    const attempt = { stop: new AbortController(), heardAt: now(), live: false, retry: 0 };
    const { signal } = attempt.stop;
    this.#attempts[index] = attempt;
    const onBeat = () => void (attempt.heardAt = now());
    const onClose = (/** @type {unknown} */ error) => signal.aborted || this.#fail(index, error);
    /** @param {unknown} data */
    const onData = (data) => {
      if (signal.aborted) return;
      onBeat();
      attempt.live = true;
      this.#failures = 0;
      this.#dropFrom(index + 1);
      this.#listener.onMessage(data);
    };
    const open = async () =>
      this.#transports[index].open(this.#path, { onData, onBeat, onClose }, signal);
    open().catch(onClose);
  }

  /**
   * @param {number} index
   * @param {unknown} [error]
   */
  #fail(index, error) {
    const attempt = /** @type {Attempt} */ (this.#attempts[index]);
    attempt.stop.abort();
    attempt.live = false;
    const wait = this.transport
      ? RETRY_BESIDE_FALLBACK_MILLIS
      : RETRY_MILLIS[Math.min(this.#failures++, RETRY_MILLIS.length - 1)];
    attempt.retry = setTimeout(() => this.#open(index), wait);
    this.#fallBackFrom(index);
    if (!this.transport) this.#listener.onLost(error);
  }

  /** @param {number} index */
  #fallBackFrom(index) {
    const next = index + 1;
    if (next < this.#transports.length && !this.#attempts[next]) this.#open(next);
  }

  #checkSilence() {
    this.#attempts.forEach((attempt, index) => {
      if (!attempt || attempt.stop.signal.aborted) return;
      const silence = now() - attempt.heardAt;
      if (silence > this.#transports[index].silenceMillis) this.#fail(index);
      else if (!attempt.live && silence > FIRST_WORD_MILLIS) this.#fallBackFrom(index);
    });
  }

  /** @param {number} first */
  #dropFrom(first) {
    for (const attempt of this.#attempts.splice(first)) {
      clearTimeout(attempt?.retry);
      attempt?.stop.abort();
    }
  }
}
