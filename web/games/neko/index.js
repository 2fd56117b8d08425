import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import { nameOf } from "../../ui/seats.js";
import { describe } from "./words.js";

/** @type {import("../index.js").GameEntry} */
export const neko = {
  name: "neko",
  title: () => t("neko.title"),
  seats: (count) => Array.from({ length: count }, (_, index) => `${index + 1}P`),
  namedSeats: {},
  chessClock: false,
  describe,
  setUp(game) {
    const seat = game.placing?.seat ?? null;
    const headline = seat
      ? t("neko.placing.base", { name: nameOf(game, seat) })
      : t("neko.placing.sweet");
    return { seat, headline };
  },
  thrower: () => null,
  outcome: ({ decidedBy }) =>
    decidedBy && decidedBy !== "score" ? t(`neko.decidedBy.${decidedBy}`) : null,
  routes: { "games/neko/profiles/screen.js": ["/profiles"] },
  Play: lazy("games/neko/play.js", "NekoPlay"),
  Board: lazy("games/neko/glance.js", "Board"),
  Holding: () => null,
  Emblem: lazy("games/neko/glance.js", "Emblem"),
  glance: () => import("./glance.js"),
};
