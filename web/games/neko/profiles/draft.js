// A box profile as the form holds it. A count is the text of its field: "" means not counted.
import { kindName } from "../words.js";

/** @typedef {import("../../../api/schema.js").Profile} Profile */

/**
 * @typedef {object} Kind
 * @property {string} kind as the record writes it
 * @property {string} typed as its field shows it
 * @property {string} cat
 * @property {string} red
 * @property {string} can
 * @property {string} yellow
 */

/** @typedef {ReturnType<typeof draftOf>} Draft */

/** Every road is a rotation of one of these. */
export const SHAPES = ["N", "NS", "NE", "NES", "NESW"];
export const SIDES = { min: 2, max: 12 };
export const LONGEST_NAME = 40;
const FACES = 6;

/** @param {Record<string, string>} headers */
export function draftOf(headers) {
  const [rows, columns] = (headers["box-size"] || "6x6").split("x").map(Number);
  const roads = entries(headers["box-roads"]);
  const cats = entries(headers["box-cats"]);
  const cans = entries(headers["box-cans"]);
  const kinds = new Set([...cats.keys(), ...cans.keys()].map((chip) => chip.split(" ")[0]));
  return {
    name: headers["box-name"] ?? "",
    rows,
    columns,
    diceRows: headers["box-dice-rows"] ?? "",
    diceColumns: headers["box-dice-columns"] ?? "",
    firstDie: headers["box-first-die"] || "row",
    roads: Object.fromEntries(SHAPES.map((shape) => [shape, countOf(roads, shape)])),
    kinds: [...kinds].map((kind) => ({
      ...newKind(kind),
      cat: countOf(cats, kind),
      red: countOf(cats, kind, "red"),
      can: countOf(cans, kind),
      yellow: countOf(cans, kind, "yellow"),
    })),
    gods: headers["box-gods"] ?? "",
    wizards: headers["box-wizards"] ?? "",
    chips: headers["box-chips"] ?? "",
  };
}

/** @param {Draft} draft */
export function headersOf(draft) {
  const limitsRoads = SHAPES.some((shape) => draft.roads[shape] !== "");
  return {
    "box-size": `${draft.rows}x${draft.columns}`,
    "box-dice-rows": draft.diceRows,
    "box-dice-columns": draft.diceColumns,
    "box-first-die": draft.firstDie,
    "box-roads": limitsRoads ? SHAPES.map((shape) => `${shape} ${draft.roads[shape]}`).join() : "",
    "box-cats": draft.kinds.map((it) => `${it.kind} ${it.cat}, ${it.kind} red ${it.red}`).join(),
    "box-cans": draft.kinds
      .map((it) => `${it.kind} ${it.can}, ${it.kind} yellow ${it.yellow}`)
      .join(),
    "box-gods": draft.gods,
    "box-wizards": draft.wizards,
    "box-chips": draft.chips,
  };
}

/**
 * @param {string} kind
 * @returns {Kind}
 */
export function newKind(kind) {
  return { kind, typed: kindName(kind), cat: "", red: "", can: "", yellow: "" };
}

/**
 * The row or column that each face names.
 * @param {string} typed
 * @param {number} size
 */
export function diceLines(typed, size) {
  const numbers = typed.normalize("NFKC").match(/\d+/g)?.map(Number);
  return numbers ?? Array.from({ length: Math.min(size, FACES) }, (_, index) => index + 1);
}

/**
 * "black 3, black red" gives the counts of "black" and of "black red".
 * @param {string} [list]
 */
function entries(list) {
  return new Map(
    (list ? list.split(", ") : []).map((entry) => {
      const [, chip, count = ""] = /^(.+?)(?: (\d+))?$/.exec(entry) ?? [];
      return [chip, count];
    }),
  );
}

/**
 * A chip that a list leaves out is not in the box, unless it is the marked form of an uncounted one.
 * @param {Map<string, string>} counts
 * @param {string} plain
 * @param {string} [mark]
 */
function countOf(counts, plain, mark) {
  const unlimited = counts.size === 0 || counts.get(plain) === "";
  return counts.get(mark ? `${plain} ${mark}` : plain) ?? (unlimited ? "" : "0");
}
