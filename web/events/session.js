// One phone at one event: the live state, who the phone is, and the changes that it sends.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, get, post, problemOf, statusOf } from "../api/client.js";
import { useLive } from "../api/live.js";
import { keepToken, newKey } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { recall, remember } from "../app/memory.js";
import { go } from "../app/router.js";
import { fullName } from "../people/completion.js";
import { useLoad } from "../ui/hooks.js";
import { messageOf } from "../ui/notices.js";
import { hostToken } from "../ui/pin.js";
import { confirmed } from "../ui/sheet.js";

/** @import { EventIdentity, EventState, Problem } from "../api/schema.js" */
/** @typedef {ReturnType<typeof useEvent> & {state: EventState}} LiveEvent */

/** Refusals that the sender may overrule. */
const WARNINGS = [
  "games-running",
  "too-few-boxes",
  "round-in-use",
  "table-in-use",
  "rematch",
  "second-bye",
  "already-entered",
];

/** @param {string} id */
export const eventToken = (id) => recall(`event.${id}`, /** @type {string | null} */ (null));

/** @param {string} id @param {string | null} token */
export const keepEventToken = (id, token) => remember(`event.${id}`, token);

/**
 * @param {string} id
 * @param {string | null} [seatToken] of a phone that sits at one of its tables
 */
export function useEvent(id, seatToken = null) {
  const path = `/api/events/${encodeURIComponent(id)}`;
  const { data, connected } = useLive(`${path}/live`);
  /** @type {EventState | null} */
  const state = data;
  const { error: missing } = useLoad(() => (connected ? null : get(path)), [connected]);
  const [token, setToken] = useState(() => eventToken(id));
  const [problem, setProblem] = useState(/** @type {Problem | null} */ (null));
  const [busy, setBusy] = useState(false);
  const unanswered = useRef(new Map());

  // Who is bound to a phone, and who sits where, are all that can change the answer.
  const seating = useMemo(
    () =>
      state &&
      [
        state.players.map(({ claimed }) => +claimed),
        state.round?.tables.map(({ id }) => id),
      ].join(),
    [state],
  );
  const identity = useLoad(async () => ({ me: await identify(id, path) }), [token, seating]);
  const me = identity.data?.me ?? null;
  useEffect(() => setToken(eventToken(id)), [identity.data]);

  /** @param {string | null} given */
  function adopt(given) {
    keepEventToken(id, given);
    setToken(given);
  }

  /**
   * Sends a change, and asks before it overrules a warning.
   * @param {string} action the rest of the route
   * @param {object} [fields]
   * @returns {Promise<any>} the answer, or null
   */
  async function send(action, fields = {}) {
    // Pressing again after a lost answer must repeat the same request.
    const request = JSON.stringify([action, fields]);
    const key = unanswered.current.get(request) ?? newKey();
    unanswered.current.set(request, key);
    setProblem(null);
    setBusy(true);
    try {
      const bearer = me?.role === "player" ? (seatToken ?? token) : (token ?? seatToken);
      const answer = await post(`${path}/${action}`, { key, ...fields }, { token: bearer });
      unanswered.current.delete(request);
      return answer;
    } catch (error) {
      if (statusOf(error) !== 0) unanswered.current.delete(request);
      if (!(error instanceof ApiError && WARNINGS.includes(error.problem.reason))) {
        setProblem(problemOf(error));
        return null;
      }
      const question = { title: t("events.sure"), text: messageOf(error.problem) };
      const sure = await confirmed({ ...question, action: t("events.anyway") });
      return sure ? await send(action, { ...fields, force: true }) : null;
    } finally {
      setBusy(false);
    }
  }

  const isReferee = me !== null && me.role !== "player";

  /** @param {string} table its id */
  function open(table) {
    if (isReferee) keepToken(table, token);
    else if (me?.seat?.tableId === table) keepToken(table, me.seat.token);
    go(`#/t/${table}`);
  }

  /** @param {number} number */
  const nameOf = (number) => fullName(state?.players[number - 1] ?? { name: `${number}` });

  return {
    id,
    path,
    state,
    connected,
    token,
    me,
    isReferee,
    problem,
    busy,
    adopt,
    send,
    open,
    nameOf,
    known: identity.data !== null,
    missing: missing?.reason === "unreachable" ? null : missing,
    recheck: identity.reload,
  };
}

/**
 * A phone that is signed in as the host organises every event.
 * @param {string} id
 * @param {string} path
 * @returns {Promise<EventIdentity | null>}
 */
async function identify(id, path) {
  const unlessRefused = (/** @type {unknown} */ error) => {
    if (![401, 404].includes(statusOf(error))) throw error;
    return null;
  };
  const token = eventToken(id);
  const held = token && (await get(`${path}/me`, { token }).catch(unlessRefused));
  if (held) return held;
  const pin = hostToken();
  const tokens = pin && (await get(`${path}/tokens`, { pin }).catch(unlessRefused));
  if (eventToken(id) === token) keepEventToken(id, tokens ? tokens.organiserToken : null);
  return tokens ? { role: "organiser", player: null, seat: null } : null;
}
