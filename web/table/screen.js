import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { problemOf } from "../api/client.js";
import { joinRematch } from "../api/tables.js";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { Sheet } from "../ui/sheet.js";
import { useAwake } from "./awake.js";
import { useTable } from "./session.js";

/** @import { Table, TableSession } from "./session.js" */

const PANELS = /** @type {const} */ ({
  share: { icon: "share", Panel: lazy("share/panel.js", "SharePanel") },
  referee: { icon: "whistle", Panel: lazy("referee/panel.js", "RefereePanel") },
});
/** @type {Record<string, import("preact").FunctionComponent<any>>} each draws its own sheet */
const SHEETS = {
  correct: lazy("referee/correction.js", "Correction"),
  follow: lazy("camera/follow.js", "FollowSheet"),
  missed: lazy("editor/missed.js", "MissedMoves"),
};

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { id, token } }) {
  const session = useTable(id);
  useAwake(session.state !== null && session.state.status !== "finished");
  useRematch(session);
  useEffect(() => {
    if (!token) return;
    session.join(token);
    go(`#/t/${id}`, { replace: true });
  }, [token]);

  if (session.missing) {
    return h(Page, { title: "Nekohato" }, h(ProblemNotice, { problem: session.missing }));
  }
  if (!session.state || !session.roleKnown || session.joining) {
    const waiting = h("p", { class: "table-waiting", role: "status" }, t("table.connecting"));
    return h(Page, { title: "Nekohato" }, waiting);
  }

  const table = /** @type {Table} */ (session);
  const { state, sheet } = table;
  const game = gameOf(state);
  const close = () => table.set({ sheet: null });
  const actions = Object.entries(PANELS).map(([name, { icon, Panel }]) => {
    const label = t(`table.panel.${name}`);
    return [
      h(Button, { kind: "quiet", icon, label, onClick: () => table.set({ sheet: name }) }),
      sheet === name && h(Sheet, { title: label, onClose: close }, h(Panel, { table, close })),
    ];
  });
  const title = state.event ? t("table.number", { number: state.event.number }) : game.title();
  return h(
    Page,
    { title, back: state.event ? `#/e/${state.event.id}` : "#/", actions, wide: true },
    h(game.Play, { table }),
    sheet && sheet in SHEETS && h(SHEETS[sheet], { table, onClose: close }),
  );
}

/**
 * Goes along to a rematch that begins while this table is open, but not to an old one.
 * @param {TableSession} session
 */
function useRematch(session) {
  const rematch = session.state ? session.state.rematch : undefined;
  const before = useRef(rematch);
  useEffect(() => {
    if (rematch && before.current === null) {
      joinRematch(session.id, rematch).then(
        () => session.signal.aborted || go(`#/t/${rematch}`),
        (error) => session.refuse(problemOf(error)),
      );
    }
    before.current = rematch;
  }, [rematch]);
}
