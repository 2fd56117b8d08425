import { h } from "preact";
import { Cat } from "../art/cats.js";
import { Base, Road } from "../art/chips.js";
import { Sweet } from "../art/sweets.js";

/** @type {import("../../../start/cover.js").Cover} */
export const cover = {
  Scene,
  links: () => [],
  profiles: "#/profiles",
  // Taking types out changes the count, which nobody should have to make.
  implied: (rules, box) => (rules.without && !rules.chips && !box ? { chips: "unknown" } : null),
};

function Scene() {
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
    { class: "learn-stars night", viewBox: "-4 -4 152 56", "aria-hidden": true },
    cells.map(([x, y, ends, piece]) =>
      h("g", { transform: `translate(${x * 24} ${y * 24})` }, h(Road, { ends }), piece),
    ),
  );
}
