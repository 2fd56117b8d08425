import { h } from "preact";

const INK = "#26223f";
const GOLD = "#ffc933";
const WHITE = "#fffdf8";

/** @typedef {[fill: string, outline: string]} Shape */

/** @type {Shape} */
const BEAK = ["#ffa53d", "M68 35l10 5-10 4z"];
const BODY = "M22 52l13 2q9-3 10-14 1-13 13-13t12 14q-1 5 2 12 3 19-19 20-18 1-25-11z";
const WING = "M37 57q11-8 21-2-1 11-11 10-6-1-10-8z";
const FEET = "M48 73v6h4M58 72v7h4";
const EYE = "M60 37a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0";

const FACING_RIGHT = "matrix(1.1 0 0 1.1 -5 -2)";
const FACING_LEFT = "matrix(-1.1 0 0 1.1 105 -2)";

const STRAIGHT = [0, 90, 180, 270];
const DIAGONAL = [45, 135, 225, 315];

/**
 * Each dove has its own outline, feathers and prop. `pips` are the directions of its moves.
 * @type {Record<string, {pips: number[], pose?: string, shapes: Shape[]}>}
 */
const DOVES = {
  B: {
    pips: [...STRAIGHT, ...DIAGONAL],
    pose: "translate(-4 2) scale(1.06 1)",
    shapes: [
      ["none", FEET],
      ["#6f6a92", "M22 50l11 2q8-3 9-12 2-13 15-13t13 14q0 4 4 11 5 22-21 22-20 1-26-12z"],
      ["#4d4870", WING],
      [WHITE, "M41 45q15 9 31 2l3 7q-18 9-38-3z"],
      BEAK,
      [WHITE, "M57 37a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0"],
      [INK, EYE],
      [GOLD, "M45 30l-4-17 9 7 6-10 6 10 9-7-3 17q-11-3-23 0z"],
    ],
  },
  A: {
    pips: [...STRAIGHT, ...DIAGONAL],
    shapes: [
      ["none", FEET],
      ["#8fb4e8", BODY],
      ["#5f86c4", WING],
      ["#ffa53d", "M68 39l10 4-9 4z"],
      [INK, "M45 34q-2-16 16-17 17-2 17 6 0 6-14 5-12-1-19 6z"],
      [INK, "M48 34h23l-1 6h-6l-2-3-2 4h-7z"],
      [GOLD, "M46 47q12 8 24 3l1 3q-14 6-27-3z"],
    ],
  },
  Y: {
    pips: STRAIGHT,
    shapes: [
      ["none", FEET],
      [WHITE, "M42 54L25 28l0-10 8 6 15 27z"],
      ["#3d3a6b", BODY],
      ["#5d59a0", WING],
      [WHITE, "M52 34h18v8H52q-3-4 0-8z"],
      BEAK,
      ["none", "M58 36l6 3"],
      [GOLD, "M34 50l13-8 2 3-13 8z"],
    ],
  },
  M: {
    pips: DIAGONAL,
    pose: "translate(3 4) scale(.94)",
    shapes: [
      ["none", FEET],
      ["#ffe7a3", BODY],
      ["#f2c662", WING],
      ["none", "M53 27l-3-7M58 26v-8"],
      [WHITE, "M44 37a8 8 0 1016 0 8 8 0 10-16 0M60 36a7.5 7.5 0 1015 0 7.5 7.5 0 10-15 0"],
      [INK, "M51 37a1 1 0 102 0 1 1 0 10-2 0M66 36a1 1 0 102 0 1 1 0 10-2 0"],
      ["#ffa53d", "M56 45h9l-4 7z"],
      ["#5fc05a", "M72 56a5.5 5.5 0 1011 0 5.5 5.5 0 10-11 0"],
    ],
  },
  T: {
    pips: STRAIGHT,
    shapes: [
      ["none", "M44 65l-7 8h-4M56 65l5 8h4M20 36h12M25 29h12"],
      ["#c98a55", "M20 44l16 2q11-3 17-6 21-8 20 10-2 17-23 17-18 0-24-13z"],
      ["#96592e", "M31 46q14-4 23 5-3 9-12 7-7-2-11-12z"],
      ["#ffa53d", "M71 47l11 4-11 5z"],
      ["#d9dfee", "M49 45q0-16 13-16t13 15z"],
      [WHITE, "M66 31l12-8-6 13z"],
      [INK, "M63 50a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0"],
    ],
  },
  H: {
    pips: [27, 63, 117, 153, 207, 243, 297, 333],
    pose: "translate(0 -1)",
    shapes: [
      ["none", "M50 66l7 4-13 3 13 4-13 3h12"],
      [WHITE, "M42 52Q22 52 19 33l8 3 0-9q13 6 17 18zM58 52q20 0 23-19l-8 3 0-9q-13 6-17 18z"],
      [WHITE, "M39 44q-2-17 11-17t11 17q7 22-11 22T39 44z"],
      ["#ff6fb1", "M44 28l-3-10 7 5 2-9 3 9 6-5-3 10q-6-2-12 0z"],
      ["none", "M43 38q2-4 4 0M53 38q2-4 4 0"],
      ["#ffa53d", "M46 41h8l-4 6z"],
    ],
  },
};

export const DOVE_LETTERS = Object.keys(DOVES);

/**
 * A dove's card. Red's are round and face right; green's are square and face left.
 * @param {{dove: string}} props its letter: a capital is red
 */
export function Dove({ dove }) {
  const letter = dove.toUpperCase();
  const red = dove === letter;
  const { pips, pose = "", shapes } = DOVES[letter];
  const pip = letter === "T" ? "M50 4l6 8H44z" : "M47 8a3 3 0 106 0 3 3 0 10-6 0";
  return h(
    "svg",
    { class: red ? "dove red" : "dove green", viewBox: "0 0 100 100", "aria-hidden": true },
    h("rect", { class: "dove-card", x: 2, y: 2, width: 96, height: 96, rx: red ? 48 : 12 }),
    pips.map((angle) => h("path", { fill: INK, d: pip, transform: `rotate(${angle} 50 50)` })),
    h(
      "g",
      { class: "dove-bird", transform: `${red ? FACING_RIGHT : FACING_LEFT} ${pose}` },
      shapes.map(([fill, d]) => h("path", { fill, d })),
    ),
  );
}
