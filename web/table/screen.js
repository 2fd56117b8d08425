import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lazy } from "../app/areas.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { Sheet } from "../ui/sheet.js";
import { useAnnouncements } from "./news.js";
import { useTable } from "./session.js";

const PANELS = /** @type {const} */ ({
  share: { icon: "share", Panel: lazy("share/panel.js", "SharePanel") },
  referee: { icon: "whistle", Panel: lazy("referee/panel.js", "RefereePanel") },
});

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { id, token } }) {
  const session = useTable(id);
  const [open, setOpen] = useState(/** @type {string | null} */ (null));
  useAnnouncements(session.state);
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

  const table = /** @type {import("./session.js").Table} */ (session);
  const { game } = table.state;
  const close = () => setOpen(null);
  const panels = Object.entries(PANELS).map(([name, { icon, Panel }]) => {
    const label = t(`table.panel.${name}`);
    return [
      h(Button, { kind: "quiet", icon, label, onClick: () => setOpen(name) }),
      open === name && h(Sheet, { title: label, onClose: close }, h(Panel, { table, close })),
    ];
  });
  return h(
    Page,
    { title: gameOf(game).title(), actions: panels, wide: true },
    h(gameOf(game).Play, { table }),
  );
}
