import { h } from "preact";
import { Cat } from "../games/neko/art/cats.js";
import { Chip } from "../games/neko/art/chips.js";
import { Dove } from "../games/doves/art.js";
import { Sweet } from "../games/neko/art/sweets.js";

/** For a list with nothing in it. @param {{text: string, children?: import("preact").ComponentChildren}} props */
export function Empty({ text, children }) {
  return h(
    "div",
    { class: "nothing-yet" },
    h(
      "div",
      { class: "night" },
      h(Chip, null, h(Cat, { kind: "calico" })),
      h(Chip, null, h(Sweet, { variety: 1 })),
      h(Dove, { dove: "m" }),
    ),
    h("p", { role: "status" }, text),
    children,
  );
}
