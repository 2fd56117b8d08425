import { h } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { ClockFaces } from "../referee/clocks.js";
import { headline } from "../table/describe.js";
import { scoresAreSecret, Standings, standingsOf } from "../ui/standings.js";
import { pagesOf } from "./pages.js";

/** @import { TableState } from "../api/schema.js" */

const MOST_BOARDS = 9;

/** Live boards, as many to a page as can be read across a room. @param {TableState[]} tables */
export function boardPages(tables) {
  return pagesOf(tables, MOST_BOARDS).map((page) => h(Boards, { tables: page }));
}

/** @param {{tables: TableState[]}} props */
function Boards({ tables }) {
  const across = tables.length === 4 ? 2 : Math.min(tables.length, 3);
  const down = Math.ceil(tables.length / across);
  return h(
    "ul",
    { class: "plain hall-boards", style: { "--across": across, "--down": down } },
    tables.map((state) => h(Tile, { key: state.id, state })),
  );
}

/** @param {{state: TableState}} props */
function Tile({ state }) {
  const { Board, Holding } = gameOf(state);
  // Most of a hall has not moved since the last message.
  const board = useMemo(() => h(Board, { game: state }), [state.revision]);
  const players = standingsOf(state, scoresAreSecret(state));
  const title = state.event ? t("table.number", { number: state.event.number }) : headline(state);
  return h(
    "li",
    { class: "card hall-tile", "data-table": state.id, "data-revision": state.revision },
    h(
      "div",
      { style: { "--players": players.length } },
      h("div", { class: "hall-board", "aria-hidden": true }, board),
      h(
        "div",
        { class: "hall-players" },
        h("h2", null, h("a", { href: `#/hall/${state.id}` }, title)),
        h(Standings, { players, turn: state.turn, Holding }),
        h(ClockFaces, { state }),
      ),
    ),
  );
}
