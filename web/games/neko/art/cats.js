import { h } from "preact";
import { KNOWN_KINDS } from "../words.js";
import { pixels } from "./pixels.js";

// o outline, f fur, a and b patches, s stripes, w bib, e eyes, p ears and nose
const CAT = `
  .oo........oo...
  oapo......opbo..
  oaaaoooooobbbo..
  oaaaasfsfsbbbo..
  oaaaafffffbbbo..
  oaaeafffffebfo..
  osfeffffffefso..
  offffwppwffffo..
  .offwwwwwwffo.oo
  ..ooffwwffoo.oao
  ..osfwwwwfso.oao
  .obbfwwwwffaooao
  .obbffwwffaaaao.
  .obwwofowwaaoo..
  ..oooooooooo....`;

// m metal, l its shine; the label is a cat's face
const CAN = `
  ..oooooooooooo..
  .ollllmmmlllllo.
  omllllmlmllllmmo
  ommmmmmmmmmmmmmo
  oaaaafffffffbbbo
  oaapaffsfsffpbbo
  oaaaffffffffbbbo
  offfeffffffefffo
  ossfeffppffefsso
  offfffwwwwfffffo
  omllmmmmmmmmmmmo
  .oooooooooooooo.`;

const PLAIN = { o: "#191631", e: "#191631", p: "#ff9db0", m: "#a9b4d0", l: "#eef2ff" };

/** @type {Record<string, Record<string, string>>} */
const COATS = {
  black: { ...coat("#2d2a45"), o: "#b9b5e0", e: "#ffd966" },
  white: coat("#fffdf8"),
  calico: { ...coat("#fffdf8"), a: "#f59a3c", b: "#4a3a45" },
  tabby: { ...coat("#c9a06b"), s: "#5d4027", w: "#f6e7cf" },
  ginger: { ...coat("#f7a64b"), s: "#c4651c", w: "#fff1d8" },
  grey: { ...coat("#9fa6bd"), w: "#e4e7f2" },
};
const OTHER_FURS = ["#f7c08a", "#a9c4ee", "#d9b8f0", "#b5dcb0", "#f3b5c5", "#e6d98a"];

/**
 * Drawn in a chip's 24 by 24 square, like everything on the Neko board.
 * @param {{kind: string, red?: boolean}} props
 */
export function Cat({ kind, red }) {
  return h(
    "g",
    null,
    red && h("rect", { class: "neko-red-frame", x: 2.5, y: 2.5, width: 19, height: 19, rx: 2 }),
    pixels(CAT, coatOf(kind), { x: 4, y: 3.6, size: 1.1 }),
    initial(kind),
  );
}

/** @param {{kind: string, yellow?: boolean}} props */
export function Can({ kind, yellow }) {
  return h(
    "g",
    null,
    yellow &&
      h("path", { fill: "#ffd21f", d: "M1 1h6L1 7zM23 1v6l-6-6zM23 23h-6l6-6zM1 23v-6l6 6z" }),
    pixels(CAN, coatOf(kind), { x: 4, y: 6 }),
    initial(kind),
  );
}

/** @param {string} fur */
function coat(fur) {
  return { ...PLAIN, f: fur, a: fur, b: fur, s: fur, w: fur };
}

/** @param {string} kind */
function coatOf(kind) {
  if (KNOWN_KINDS.includes(kind)) return COATS[kind];
  const sum = [...kind].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return { ...coat(OTHER_FURS[sum % OTHER_FURS.length]), w: "#fffdf8" };
}

/**
 * A kind that we cannot draw is told by its first letter, not by colour alone.
 * @param {string} kind
 */
function initial(kind) {
  if (KNOWN_KINDS.includes(kind) || kind === "cat") return null;
  return h("text", { class: "neko-kind-initial", x: 18.5, y: 22 }, [...kind][0]);
}
