// What any player may say about the real deck and hands, so that nobody has to count them.

import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { movedOn } from "../../table/entry.js";
import { Button, Stepper } from "../../ui/controls.js";
import { nameOf, SeatBadge } from "../../ui/seats.js";
import { ask, confirmed } from "../../ui/sheet.js";

/** @import { NekoGame } from "../../api/schema.js" */

/** @param {{table: import("../../table/session.js").Table}} props */
export function Declarations({ table }) {
  const game = /** @type {NekoGame} */ (table.state);
  const final = table.state.event && game.status === "finished" && table.role !== "referee";
  if (!table.role || table.divert || final) return null;
  const ofType = (/** @type {string} */ type) => game.declarations.filter((it) => it.type === type);
  const { playedAt } = table;

  /** @type {Record<string, (move: string) => Promise<string | null | false> | string>} */
  const questions = {
    "deck-empty": () =>
      ask(t("neko.whoDrewLast"), (onMove) =>
        h(WhoDrewLast, { game, claims: ofType("deck-empty"), onMove }),
      ),
    finished: async (move) =>
      (await confirmed({ title: t("neko.declare.finished"), action: t("neko.scoreNow") })) && move,
    "still-holding": (move) => move,
  };

  /** @param {string} type */
  async function declare(type) {
    const move = await questions[type](ofType(type)[0].move);
    if (!move) return;
    if (table.playedAt === playedAt) table.move(move);
    else table.refuse(movedOn());
  }

  return h(
    "div",
    { class: "row neko-declarations" },
    Object.keys(questions)
      .filter((type) => ofType(type).length > 0)
      .map((type) =>
        h(Button, { key: type, onClick: () => declare(type) }, t(`neko.declare.${type}`)),
      ),
  );
}

/** @param {{game: NekoGame, claims: NekoGame["declarations"], onMove: (move: string) => void}} props */
function WhoDrewLast({ game, claims, onMove }) {
  const [rounds, setRounds] = useState(0);
  const seats = claims.flatMap(({ move, seat, count = 0 }) => {
    if (!seat) return [];
    const holds = Math.max(0, count - rounds);
    return h(
      Button,
      { onClick: () => onMove(rounds ? `${move} ${holds}` : move) },
      h(SeatBadge, { seat, name: nameOf(game, seat) }),
      h("small", { class: "hint" }, t("neko.holdsNow", { count: holds })),
    );
  });
  const nobody = claims.find(({ seat }) => !seat);
  const most = Math.max(...claims.map(({ count = 0 }) => count));
  return [
    h("div", { class: "neko-partners neko-claims" }, seats),
    nobody && !rounds && h(Button, { onClick: () => onMove(nobody.move) }, t("neko.nobodyDrew")),
    h(Stepper, { label: t("neko.roundsAgo"), value: rounds, max: most, onChange: setRounds }),
  ];
}
