import { h } from "preact";
import { seatColour } from "../../../ui/seats.js";
import { pixels } from "./pixels.js";

/** @type {Record<string, [number, number]>} */
const ENDS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const STAR = "M12 7.6l1.35 2.75 3.05.45-2.2 2.15.5 3-2.7-1.4-2.7 1.4.5-3-2.2-2.15 3.05-.45z";
const PALETTE = {
  y: "#ffd966",
  w: "#fffaf0",
  v: "#9b7bff",
  d: "#6a4fd8",
  s: "#ffd7b5",
  o: "#191631",
  c: "#9fe3f0",
  p: "#ffa6c9",
};

const PICTURES = {
  wizard: `
    .........vv...y.
    ........vvdd.yyy
    .......vvvd...y.
    ......vvvvd.....
    .y....vyvvd.....
    .....vyyyvdd....
    .....vvyvvvd....
    ....vvvvvvvdd...
    ....vvvvvvvvd...
    ...yyyyyyyyyyy..
    .vvvvvvvvvvvvvd.
    vvvvvvvvvvvvdddd
    ..dddddddddddd..`,
  god: `
    .....yyyyyy.....
    ....y......y....
    .....yyyyyy.....
    ................
    .....ssssss.....
    ....wssssssw....
    ....wsossosw....
    ....wssssssw....
    ....wwwppwww....
    ..cc.wwwwww.cc..
    .cccccwwwwccccc.
    cccccccwwccccccc
    .cccccccccccccc.`,
  trade: `
    ...........y....
    ...........yy...
    ..yyyyyyyyyyyy..
    ..yyyyyyyyyyyy..
    ...........yy...
    ...........y....
    ................
    ....c...........
    ...cc...........
    ..cccccccccccc..
    ..cccccccccccc..
    ...cc...........
    ....c...........`,
};

/**
 * The square that the art of a chip is drawn in. `tile` gives it a piece of night sky.
 * @param {{tile?: boolean, children?: import("preact").ComponentChildren}} props
 */
export function Chip({ tile, children }) {
  const props = {
    class: tile ? "neko-chip chip tile" : "neko-chip chip",
    viewBox: "0 0 24 24",
    "aria-hidden": true,
  };
  return h("svg", props, children);
}

/**
 * A road of stars.
 * @param {{ends: string}} props as they are to be drawn
 */
export function Road({ ends }) {
  const arms = [...ends].map((end) => ENDS[end]);
  const d = arms.map(([x, y]) => `M12 12l${x * 12} ${y * 12}`).join("");
  return h(
    "g",
    null,
    h("circle", { class: "neko-road-hub", cx: 12, cy: 12, r: 3.6 }),
    h("path", { class: "neko-road-bed", d }),
    arms.map(([x, y]) =>
      h("path", {
        class: "neko-road-star",
        d: `M${12 + x * 8.4} ${10.1 + y * 8.4}l.6 1.3 1.3.6-1.3.6-.6 1.3-.6-1.3-1.3-.6 1.3-.6z`,
      }),
    ),
    h("path", { class: "neko-road-star", d: STAR }),
  );
}

/** @param {{seat: string, initials?: string}} props */
export function Base({ seat, initials = seat }) {
  return h(
    "g",
    null,
    h("path", {
      class: "neko-base-house",
      style: { fill: seatColour(seat) },
      d: "M3.5 20V10.5l1-7L9.5 7h5l5-3.5 1 7V20z",
    }),
    h("text", { class: "neko-base-seat", x: 12, y: 16.6 }, initials),
  );
}

/** @param {{type: keyof typeof PICTURES}} props */
export function Emblem({ type }) {
  return pixels(PICTURES[type], PALETTE, { x: 3.2, y: 4.8, size: 1.1 });
}
