import { h } from "preact";
import { GAMES } from "../games/index.js";

/** For a list with nothing in it. @param {{text: string}} props */
export function Empty({ text }) {
  return h(
    "div",
    { class: "history-empty" },
    h(
      "div",
      { class: "row" },
      GAMES.map(({ Emblem }) => h("div", null, h(Emblem, null))),
    ),
    h("p", { role: "status" }, text),
  );
}
