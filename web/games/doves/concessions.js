import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Button } from "../../ui/controls.js";
import { nameOf } from "../../ui/seats.js";
import { ask } from "../../ui/sheet.js";

/**
 * Resigning, and agreeing a draw, which one seat cannot do alone.
 * @param {{table: import("../../table/session.js").Table}} props
 */
export function Concessions({ table }) {
  const seats = table.state.players.map(({ seat }) => seat).filter((seat) => table.mayMove(seat));

  async function onClick() {
    const move = await ask(t("doves.concede"), (answer) => [
      seats.map((seat) =>
        h(
          Button,
          { kind: "danger", onClick: () => answer(`resign ${seat}`) },
          t("doves.resign", { name: nameOf(table.state, seat) }),
        ),
      ),
      seats.length > 1
        ? h(Button, { onClick: () => answer("draw") }, t("doves.agreeDraw"))
        : h("p", { class: "hint" }, t("doves.drawNeedsBoth")),
    ]);
    if (move) table.move(move);
  }

  return h(Button, { icon: "flag", onClick }, t("doves.concede"));
}
