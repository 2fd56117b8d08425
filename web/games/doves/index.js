import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import { describe } from "./words.js";

/** @type {import("../index.js").GameEntry} */
export const doves = {
  name: "doves",
  title: () => t("doves.title"),
  seats: () => ["red", "green"],
  namedSeats: { red: () => t("doves.seat.red"), green: () => t("doves.seat.green") },
  chessClock: true,
  describe,
  setUp: () => ({ seat: null, headline: t("doves.higherStarts") }),
  thrower: (second) => (second ? "green" : "red"),
  outcome: ({ endedBy, enclosed }) =>
    endedBy && t(`doves.endedBy.${enclosed === "both" ? "both" : endedBy}`),
  routes: {
    "games/doves/analysis/screen.js": ["/review/(?<id>[\\w-]+)", "/analyse", "/puzzles"],
  },
  Play: lazy("games/doves/play.js", "DovesPlay"),
  Board: lazy("games/doves/glance.js", "Board"),
  Holding: lazy("games/doves/glance.js", "Holding"),
  Emblem: lazy("games/doves/glance.js", "Emblem"),
  glance: () => import("./glance.js"),
};
