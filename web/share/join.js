import { h } from "preact";
import { useEffect } from "preact/hooks";
import { ApiError, get } from "../api/client.js";
import { tokenOf } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { remember } from "../app/memory.js";
import { go } from "../app/router.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { nameOf, SeatBadge } from "../ui/seats.js";

/** @import { TableState } from "../api/schema.js" */

/**
 * Where a table's one code leads: the guest says who they are, and gets that seat.
 * @param {{params: import("../app/router.js").Params}} props
 */
export function Screen({ params: { id, token } }) {
  const { data, error } = useLoad(() => loadSeats(id, token), [token]);
  /** @param {string | null} chosen */
  function enter(chosen) {
    const query = chosen ? `?${new URLSearchParams({ token: chosen })}` : "";
    go(`#/t/${id}${query}`, { replace: true });
  }
  useEffect(() => {
    if (data && !data.seatTokens) enter(token);
  }, [data]);
  if (!data?.seatTokens)
    return h(Page, { title: "Nekohato" }, h(ProblemNotice, { problem: error }));

  const { state, seatTokens } = data;
  return h(
    Page,
    { title: gameOf(state).title() },
    h(
      "section",
      { class: "stack share-who" },
      h("h2", null, t("share.who")),
      state.players.map(({ seat }) =>
        h(
          Button,
          { "data-seat": seat, onClick: () => enter(seatTokens[seat]) },
          h(SeatBadge, { seat, name: nameOf(state, seat) }),
        ),
      ),
      h(
        Button,
        { kind: "quiet", icon: "chips", onClick: () => enter(token) },
        t("share.everybody"),
      ),
      h(Button, { kind: "quiet", icon: "eye", onClick: () => enter(null) }, t("share.watching")),
    ),
  );
}

/**
 * There are no seats to choose from for the referee, or for a link that no longer plays. The table
 * deals with both.
 * @param {string} id
 * @param {string} token
 * @returns {Promise<{state: TableState, seatTokens: Record<string, string> | null}>}
 */
async function loadSeats(id, token) {
  const path = `/api/tables/${id}`;
  /** @param {string} route @param {string | null} token */
  const ifAllowed = (route, token) =>
    token &&
    get(`${path}/${route}`, { token }).catch((error) => {
      if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
    });
  const [state, tokens, held] = await Promise.all([
    get(path),
    ifAllowed("seats", token),
    ifAllowed("role", tokenOf(id)),
  ]);
  // So that this phone can show the same code to the next guest.
  if (tokens) remember(`invitation.${id}`, token);
  return { state, seatTokens: tokens && held?.role !== "referee" ? tokens.seatTokens : null };
}
