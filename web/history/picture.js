import { h, render } from "preact";
import { gameOf } from "../games/index.js";
import { headline } from "../table/describe.js";
import { Standings, standingsOf } from "../ui/standings.js";
import { painted } from "./paint.js";

/**
 * The final board as a PNG. The page lays it out unseen, and each part is painted where it lies.
 * @param {import("../api/schema.js").Game} game
 */
export async function pictureOf(game) {
  const { title, glance } = gameOf(game);
  const { Board } = await glance();
  const sheet = document.body.appendChild(document.createElement("div"));
  Object.assign(sheet, { className: "history-picture", inert: true });
  try {
    render(
      [
        h("h2", null, headline(game)),
        h(Board, { game }),
        h(Standings, { players: standingsOf(game, false) }),
        h("p", { class: "hint" }, `${title()} · Nekohato`),
      ],
      sheet,
    );
    return await painted(sheet);
  } finally {
    render(null, sheet);
    sheet.remove();
  }
}
