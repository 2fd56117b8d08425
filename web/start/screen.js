import { h } from "preact";
import { get } from "../api/client.js";
import { language, listOf, t } from "../app/i18n.js";
import { Cat } from "../games/neko/art/cats.js";
import { Base, Road } from "../games/neko/art/chips.js";
import { Dove } from "../games/doves/art.js";
import { Sweet } from "../games/neko/art/sweets.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { Notice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { seatLabel } from "../ui/seats.js";

/** @import { Summary } from "../api/types.js" */
/** @typedef {[name: string, icon: import("../ui/icons.js").IconName, href: string]} Link */

const TABLES_SHOWN = 4;

/** @type {Record<string, Link[]>} */
const LINKS = {
  neko: [
    ["score", "star", "#/score"],
    ["position", "edit", "#/position/neko"],
    ["rules", "book", "#/rules/neko"],
    ["profiles", "box", "#/profiles"],
  ],
  doves: [
    ["puzzles", "bulb", "#/puzzles"],
    ["position", "edit", "#/position/doves"],
    ["rules", "book", "#/rules/doves"],
    ["analyse", "search", "#/analyse"],
  ],
  host: [
    ["history", "clock", "#/history"],
    ["hall", "screen", "#/hall"],
    ["dice", "dice", "#/dice"],
  ],
};

export function Screen() {
  const host = useLoad(() => get("/api/host"), [language()]);
  return h(
    Page,
    { title: "Nekohato", back: null },
    host.data?.notices.map((/** @type {string} */ text) => h(Notice, { tone: "warning" }, text)),
    h(
      "div",
      { class: "columns" },
      h(GameCard, { game: "neko" }, h(NekoScene, null)),
      h(GameCard, { game: "doves" }, h(DovesScene, null)),
    ),
    h(OpenTables, null),
    h(
      "nav",
      { class: "start-more" },
      LINKS.host.map((link) => linkButton(link)),
    ),
    h("p", { class: "hint start-about" }, t("start.about")),
  );
}

/** @param {{game: string, children?: import("preact").ComponentChildren}} props */
function GameCard({ game, children }) {
  const title = t(`app.game.${game}`);
  const play = { href: `#/new/${game}`, "aria-label": `${t("start.play")}: ${title}` };
  return h(
    "section",
    { class: "card game-card" },
    children,
    h(
      "div",
      { class: "spread" },
      h("div", null, h("h2", null, title), h("p", { class: "hint" }, t(`start.tagline.${game}`))),
      h(Button, { kind: "primary", icon: "play", ...play }, t("start.play")),
    ),
    h(
      "div",
      { class: "game-links" },
      LINKS[game].map((link) => linkButton(link, "quiet")),
    ),
  );
}

function NekoScene() {
  /** @type {[x: number, y: number, ends: string, piece?: import("preact").ComponentChildren][]} */
  const cells = [
    [0, 1, "E", h(Base, { seat: "1P" })],
    [1, 1, "NW"],
    [1, 0, "ES"],
    [2, 0, "EW", h(Cat, { kind: "calico" })],
    [3, 0, "ESW"],
    [4, 0, "W", h(Sweet, { variety: 1 })],
    [3, 1, "NE"],
    [4, 1, "EW", h(Cat, { kind: "black" })],
    [5, 1, "NW"],
    [5, 0, "S", h(Sweet, { variety: 0 })],
  ];
  return h(
    "svg",
    { class: "scene night", viewBox: "-4 -4 152 56", "aria-hidden": true },
    cells.map(([x, y, ends, piece]) =>
      h("g", { transform: `translate(${x * 24} ${y * 24})` }, h(Road, { ends }), piece),
    ),
  );
}

function DovesScene() {
  const doves = [..."HTBbam"].map((dove) => h(Dove, { dove }));
  return h("div", { class: "scene town" }, doves);
}

/** The games under way, so that a phone finds its way back. */
function OpenTables() {
  const { data } = useLoad(async () => {
    const lists = await Promise.all(
      ["setup", "playing"].map((status) =>
        get(`/api/tables?status=${status}&limit=${TABLES_SHOWN}`),
      ),
    );
    /** @type {Summary[]} */
    const tables = lists.flatMap((list) => list.tables);
    return tables.sort((a, b) => b.startedAt - a.startedAt).slice(0, TABLES_SHOWN);
  }, []);
  if (!data?.length) return null;
  return h(
    "section",
    { class: "stack open-tables" },
    h("h2", null, t("start.underWay")),
    data.map(({ id, game, players }) =>
      h(
        Button,
        { href: `#/t/${id}` },
        game === "neko"
          ? h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h(Cat, { kind: "calico" }))
          : h(Dove, { dove: "B" }),
        h(
          "span",
          null,
          listOf(players.map(({ seat, name }) => name || seatLabel(seat))),
          h("small", { class: "hint" }, t(`app.game.${game}`)),
        ),
        h(Icon, { name: "next" }),
      ),
    ),
  );
}

/**
 * @param {Link} link
 * @param {"quiet"} [kind]
 */
function linkButton([name, icon, href], kind) {
  return h(Button, { kind, icon, href }, t(`start.link.${name}`));
}
