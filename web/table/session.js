import { useEffect, useMemo, useState } from "preact/hooks";
import { get, localProblem, post, problemOf, statusOf } from "../api/client.js";
import { keepToken, tokenOf } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { toast } from "../ui/notices.js";
import { hostToken } from "../ui/pin.js";
import { LiveTable } from "./live-table.js";
import { deliver, roleOf } from "./requests.js";

/** @import { Game, Problem, TableState } from "../api/schema.js" */
/** @typedef {TableSession & {state: TableState}} Table a session whose state has arrived */

/** One phone at one table: its role, the change that it is sending, and what it shows meanwhile. */
export class TableSession extends LiveTable {
  token = tokenOf(this.id);
  /** @type {import("./requests.js").Credentials} the token, or else the host's sign-in */
  credentials = { token: this.token };
  /** @type {string | null} "referee", "player" or a seat; null for a spectator */
  role = null;
  /** Whether the service has yet said what the token is good for. */
  roleKnown = false;
  joining = false;
  /** @type {{move: string | null, playedAt: number} | null} the change that has no answer yet */
  pending = null;
  /** @type {Problem | null} why the last tap failed; cleared by the next */
  problem = null;
  /** @type {string | null} the illegal move that `problem` is about */
  refusedMove = null;
  /** @type {string | null} the last move that was entered on the board, as no ruling is */
  entered = null;
  /** @type {Game | null} shown on the board in place of the state */
  preview = null;
  /** @type {((move: string) => void) | null} takes the moves tapped on the board, unplayed */
  divert = null;
  /** @type {string | null} a move to point out on the board */
  hint = null;
  /** @type {string | null} the sheet that is open over the table */
  sheet = null;
  /** How far the board is turned on this phone, in quarter turns clockwise. */
  turns = 0;

  /** Counts tries and dismissals, so that the answer to an abandoned try is not shown. */
  #questions = 0;

  /** Stops showing the problem. */
  dismiss() {
    this.#questions++;
    this.set({ problem: null, refusedMove: null });
  }

  /** Shows why a tap did nothing, until the game moves on. @param {Problem} problem */
  refuse(problem) {
    this.set({ problem, refusedMove: null });
    return problem;
  }

  /** Whether this phone matches the service and is sending nothing. If not, the table says why. */
  isReady() {
    if (this.pending) this.refuse(stillSending());
    else if (this.isFresh()) return true;
    else this.refuse(localProblem("offline", () => t("table.offline")));
    return false;
  }

  /** @param {string | null} seat null for what anybody who plays may enter */
  mayMove(seat) {
    return this.role !== null && (!seat || ["referee", "player", seat].includes(this.role));
  }

  /**
   * @param {string} move
   * @param {string} [note] the reason for a ruling
   */
  move(move, note) {
    return this.send("moves", { move, note });
  }

  /**
   * Sends a change, which stays pending until the service answers.
   * @param {string} action the route under the table: "moves", "undo", "options"…
   * @param {Record<string, any>} [fields]
   * @returns {Promise<Problem | null>} null once it is done; a problem is also shown on the table
   */
  async send(action, fields = {}) {
    if (this.pending) return this.refuse(stillSending());
    this.dismiss();
    this.set({ pending: { move: fields.move ?? null, playedAt: this.playedAt } });
    try {
      await this.#deliver(action, fields);
      this.dismiss();
    } catch (error) {
      this.#fail(error, fields.move);
      if (this.signal.aborted && statusOf(error) === 0) toast(t("table.notSent"));
    }
    this.set({ pending: null });
    return this.problem;
  }

  /**
   * The game as it would be after a move; null if it is illegal, and then the table shows why.
   * @param {string} move
   * @returns {Promise<Game | null>}
   */
  async try(move) {
    const asked = ++this.#questions;
    try {
      return await post(`${this.path}/try`, { move });
    } catch (error) {
      if (asked === this.#questions) this.#fail(error, move);
      return null;
    }
  }

  /**
   * Takes up the token of a link. A referee who opens a lesser link stays the referee.
   * @param {string} token
   */
  async join(token) {
    this.set({ joining: true });
    const roles = [token, this.token].map((each) =>
      roleOf(this.path, { token: each }, this.signal),
    );
    const [offered, held] = await Promise.all(roles);
    if (offered === null) this.refuse(localProblem("link", () => t("app.deadLink")));
    else if (held !== "referee") await this.adopt(token);
    this.set({ joining: false });
  }

  /** @param {string} token */
  adopt(token) {
    keepToken(this.id, token);
    this.token = token;
    return this.checkRole();
  }

  /** The host's sign-in makes a referee, except at an event. Nobody plays at a read-only table. */
  async checkRole() {
    const { token } = this;
    const pin = hostToken() ?? undefined;
    const own = await roleOf(this.path, { token }, this.signal);
    const asHost =
      own !== "referee" && (await roleOf(this.path, { token: null, pin }, this.signal));
    const role = asHost || own;
    if (token !== this.token) return;
    const credentials = asHost ? { token: null, pin } : { token };
    this.set({ credentials, role: this.state?.readOnly ? null : role, roleKnown: true });
  }

  /** @protected @param {TableState} state */
  hear(state) {
    const kind = state.revision === this.state?.revision ? null : state.events.at(-1)?.kind;
    const doubtful = !this.connected || kind === "revoke" || kind === "recover";
    if (this.problem?.reason === "offline") this.dismiss();
    super.hear(state);
    if (doubtful) this.checkRole();
  }

  /** @protected @param {TableState} state */
  accept(state) {
    const movedOn = super.accept(state);
    if (movedOn) this.dismiss();
    if (movedOn) this.set({ preview: null, hint: null });
    return movedOn;
  }

  /**
   * A change that was overtaken by one that does not bear on it is sent again.
   * @param {string} action
   * @param {Record<string, any>} fields
   */
  async #deliver(action, fields) {
    const { playedAt } = this;
    for (;;) {
      const body = { ...fields, revision: this.state?.revision };
      try {
        return this.accept(
          await deliver(`${this.path}/${action}`, body, this.credentials, this.signal),
        );
      } catch (error) {
        if (problemOf(error).reason !== "stale-revision") throw error;
        this.accept(await get(this.path));
        const overtaken = action !== "options" && this.playedAt !== playedAt;
        if (overtaken || this.state?.revision === body.revision) throw error;
      }
    }
  }

  /**
   * @param {unknown} error
   * @param {string} [move]
   */
  #fail(error, move) {
    const status = statusOf(error);
    if (status === 401) this.checkRole();
    this.refuse(problemOf(error));
    if (status === 422 && move === this.entered) this.set({ refusedMove: move });
  }
}

const stillSending = () => localProblem("pending", () => t("table.stillSending"));

/**
 * A session that lasts as long as the component, which it redraws after each change.
 * @param {string} id
 */
export function useTable(id) {
  const [, redraw] = useState({});
  const session = useMemo(() => new TableSession(id, () => redraw({})), [id]);
  useEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);
  return session;
}
