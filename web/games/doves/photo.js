import { h } from "preact";
import { useEffect } from "preact/hooks";
import { Dove, DOVE_LETTERS } from "./art.js";
import { ownedDoveName } from "./notation.js";

const COLUMNS = 4;
const CARDS = [...DOVE_LETTERS, ...DOVE_LETTERS.map((letter) => letter.toLowerCase())];
const BLOCK = Object.fromEntries(
  CARDS.map((card, at) => [`${Math.floor(at / COLUMNS) + 1}-${(at % COLUMNS) + 1}`, card]),
);

/** @type {import("../../camera/pieces.js").Pieces} */
export const pieces = {
  board: false,
  Piece: ({ name }) => (CARDS.includes(name) ? h(Dove, { dove: name }) : h("span", null, name)),
  label: (name) => (CARDS.includes(name) ? ownedDoveName(name) : name),
  PlanForm,
};

/**
 * Every box holds the same twelve cards, so there is nothing to ask.
 * @param {{onPlan: (plan: import("../../camera/pieces.js").Plan) => void}} props
 */
function PlanForm({ onPlan }) {
  useEffect(
    () => onPlan({ box: "", rows: CARDS.length / COLUMNS, columns: COLUMNS, layouts: [BLOCK] }),
    [],
  );
  return null;
}
