import { lazy } from "../../app/areas.js";
import { t } from "../../app/i18n.js";
import { describe } from "./words.js";

/** @type {import("../index.js").GameEntry} */
export const neko = {
  name: "neko",
  title: () => t("neko.title"),
  seats: (count) => Array.from({ length: count }, (_, index) => `${index + 1}P`),
  namedSeats: {},
  chessClock: false,
  describe,
  setUp: ({ placing }) => ({
    seat: placing?.seat ?? null,
    say: (name) => t(name ? "neko.placing.base" : "neko.placing.sweet", { name }),
  }),
  thrower: () => null,
  outcome: ({ decidedBy }) =>
    decidedBy && decidedBy !== "score" ? t(`neko.decidedBy.${decidedBy}`) : null,
  explain: (ruling) => t(`neko.ruling.${ruling}`),
  routes: {
    "games/neko/learn/screen.js": ["/learn/neko", "/aid/neko", "/rules/neko"],
    "games/neko/profiles/screen.js": ["/profiles"],
  },
  cover: () => import("./learn/cover.js"),
  photo: () => import("./photo.js"),
  Play: lazy("games/neko/play.js", "NekoPlay"),
  Score: lazy("games/neko/editor/score.js", "NekoScore"),
  editing: () => import("./editor/editing.js"),
  Board: lazy("games/neko/glance.js", "Board"),
  Holding: () => null,
  Emblem: lazy("games/neko/glance.js", "Emblem"),
  glance: () => import("./glance.js"),
};
