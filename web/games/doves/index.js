import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import { describe } from "./words.js";

/** @type {import("../index.js").GameEntry} */
export const doves = {
  name: "doves",
  title: () => t("doves.title"),
  seats: () => ["red", "green"],
  namedSeats: {
    red: { label: () => t("doves.seat.red"), colour: "#f8766d", corners: "50%" },
    green: { label: () => t("doves.seat.green"), colour: "#a5e8c0", corners: "0.25em" },
  },
  chessClock: true,
  describe,
  setUp: () => ({ seat: null, say: () => t("doves.higherStarts") }),
  thrower: (second) => (second ? "green" : "red"),
  outcome: ({ endedBy, enclosed }) =>
    endedBy && t(`doves.endedBy.${enclosed === "both" ? "both" : endedBy}`),
  explain: (ruling) => t(`doves.ruling.${ruling}`),
  routes: {
    "games/doves/learn/screen.js": ["/learn/doves", "/aid/doves", "/rules/doves"],
    "games/doves/analysis/screen.js": ["/review/(?<id>[\\w-]+)", "/analyse", "/puzzles"],
  },
  cover: () => import("./learn/cover.js"),
  photo: () => import("./photo.js"),
  Play: lazy("games/doves/play.js", "DovesPlay"),
  Score: lazy("games/doves/editor/score.js", "DovesScore"),
  editing: () => import("./editor/editing.js"),
  Board: lazy("games/doves/glance.js", "Board"),
  Holding: lazy("games/doves/glance.js", "Holding"),
  Emblem: lazy("games/doves/glance.js", "Emblem"),
  glance: () => import("./glance.js"),
};
