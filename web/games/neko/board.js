import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Cat } from "./art/cats.js";
import { Base, Chip, Road } from "./art/chips.js";
import { Sweet } from "./art/sweets.js";

import { Grid, placesOf, turned } from "../../ui/grid.js";
import { nameOf, seatColour } from "../../ui/seats.js";
import { initialsOf } from "./initials.js";
import { turnEnds } from "./moves.js";
import { catName, roadName } from "./words.js";

/** @import { NekoCell, NekoGame } from "../../api/schema.js" */
/** @typedef {{seat: string, cells: string[]}} Path */

const PATH_SPACING = 0.1;

/**
 * Draws a board, and knows no rules.
 * @param {object} props
 * @param {NekoGame["board"]} props.board
 * @param {{seat: string, name: string}[]} [props.players] whose names the bases show
 * @param {import("../../ui/grid.js").Marks} [props.marks]
 * @param {string | null} [props.seat] whose colour the "reach" marks take
 * @param {Path[]} [props.paths]
 * @param {number} [props.turns] quarter turns clockwise
 * @param {(cell: string) => void} [props.onCell]
 */
export function NekoBoard({ board, players = [], marks, seat, paths = [], turns: given, onCell }) {
  const turns = given ?? 0;
  const held = new Map(board.cells.map((cell) => [cell.cell, cell]));
  const sweets = board.cells.filter((cell) => cell.sweet);
  const initials = initialsOf(players);
  const rows = turned(
    Array.from({ length: board.rows }, (_, row) =>
      Array.from({ length: board.columns }, (_, column) => {
        const name = `${row + 1}-${column + 1}`;
        const cell = held.get(name);
        const piece = cell && pieceOf(cell, sweets.indexOf(cell), initials);
        return {
          name,
          label: `${name}: ${describe(cell, turns, players)}`,
          look: cell && "filled",
          holds: cell?.base,
          // Two layers, for the paths to run between.
          content: cell && [h(Chip, null, roadOf(cell, turns)), piece && h(Chip, null, piece)],
        };
      }),
    ),
    turns,
  );
  const across = rows[0].map(({ name }) => name.split("-")[1 - (turns % 2)]);
  const down = rows.map(([{ name }]) => name.split("-")[turns % 2]);

  return h(
    "div",
    {
      class: "neko-board night",
      style: { "--reach": seat ? seatColour(seat) : undefined },
    },
    h(Ruler, { side: "across", numbers: across }),
    h(Ruler, { side: "down", numbers: down }),
    h(
      Grid,
      {
        label: t("neko.board"),
        rows,
        marks,
        turns: given,
        onCell,
      },
      paths.length > 0 && h(Paths, { paths, rows }),
    ),
  );
}

/**
 * @param {NekoCell} cell
 * @param {number} turns
 */
function roadOf({ road = "NESW" }, turns) {
  return h(Road, { ends: turnEnds(road, turns) });
}

/**
 * @param {NekoCell} cell
 * @param {number} variety
 * @param {Record<string, string>} initials
 */
function pieceOf({ sweet, base, cat }, variety, initials) {
  if (sweet) return h(Sweet, { variety });
  return base ? h(Base, { seat: base, initials: initials[base] }) : cat && h(Cat, cat);
}

/** @param {{side: string, numbers: string[]}} props */
function Ruler({ side, numbers }) {
  return h(
    "div",
    { class: `ruler ${side}`, "aria-hidden": true },
    numbers.map((number) => h("span", null, number)),
  );
}

/** @param {{paths: Path[], rows: {name: string}[][]}} props */
function Paths({ paths, rows }) {
  const places = placesOf(rows);
  const lanes = lanesOf(paths);
  const lines = paths.map(({ seat, cells }) => {
    const shift = 0.5 + (lanes.get(seat) ?? 0) * PATH_SPACING;
    const points = cells.flatMap((cell) => places.get(cell) ?? []);
    return { seat, points: points.map(({ x, y }) => `${x + shift},${y + shift}`).join(" ") };
  });
  return h(
    "svg",
    { class: "paths", viewBox: `0 0 ${rows[0].length} ${rows.length}`, "aria-hidden": true },
    lines.map(({ points }) => h("polyline", { class: "path-edge", points, pathLength: 1 })),
    lines.map(({ seat, points }) =>
      h("polyline", {
        "data-seat": seat,
        points,
        pathLength: 1,
        style: { stroke: seatColour(seat) },
      }),
    ),
  );
}

/**
 * @param {NekoCell | undefined} cell
 * @param {number} turns
 * @param {{seat: string, name: string}[]} players
 */
function describe(cell, turns, players) {
  if (cell?.sweet) return t("neko.sweet");
  if (cell?.base) return t("neko.base", { seat: nameOf({ players }, cell.base) });
  if (!cell?.road) return cell?.cat ? catName(cell.cat.kind, cell.cat.red) : t("app.emptyCell");
  const road = roadName(turnEnds(cell.road, turns));
  return cell.cat ? `${catName(cell.cat.kind, cell.cat.red)}, ${road}` : road;
}

/**
 * Seats whose paths share a cell run side by side: each takes the free lane nearest the middle.
 * @param {Path[]} paths
 */
function lanesOf(paths) {
  /** @type {Map<string, number>} */
  const lanes = new Map();
  for (const seat of new Set(paths.map((path) => path.seat))) {
    const own = paths.flatMap((path) => (path.seat === seat ? path.cells : []));
    const crossing = paths.filter(({ cells }) => cells.some((cell) => own.includes(cell)));
    const taken = crossing.map((path) => lanes.get(path.seat));
    let lane = 0;
    while (taken.includes(lane)) lane = lane > 0 ? -lane : 1 - lane;
    lanes.set(seat, lane);
  }
  return lanes;
}
