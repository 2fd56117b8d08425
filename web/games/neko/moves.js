// The service's legal moves, and the lines for those that a player may try. No rule is known here.

/** @import { MoveParts, NekoGame } from "../../api/schema.js" */
/** @typedef {MoveParts & {move: string}} NekoMove its parts and its line */
/** @typedef {{chip: string, road?: string, kind?: string}} HeldChip */

/** One of each shape, the commonest first. */
export const SHAPES = ["NS", "NE", "NES", "NESW", "N"];
export const ROADS = SHAPES.flatMap(turnsOf);

/**
 * A road's ends as they are seen after quarter turns clockwise.
 * @param {string} ends
 * @param {number} turns
 */
export function turnEnds(ends, turns) {
  return [..."NESW"]
    .filter((_, side) => ends.includes("NESW"[(side + 4 - (turns % 4)) % 4]))
    .join("");
}

/**
 * The different ways in which a road can lie.
 * @param {string} ends
 */
export function turnsOf(ends) {
  return [...new Set([0, 1, 2, 3].map((turns) => turnEnds(ends, turns)))];
}

/**
 * @param {Pick<NekoGame, "choices" | "legal">} game
 * @returns {NekoMove[]}
 */
export function legalMoves({ choices, legal }) {
  const moves = choices.flatMap(({ type, cells, roads, details }) =>
    (cells ?? [undefined]).flatMap((cell) =>
      (roads?.map((road) => ({ road })) ?? details ?? []).map((each) => ({ type, cell, ...each })),
    ),
  );
  return moves.map((parts, index) => ({ ...parts, move: legal[index] }));
}

/**
 * @param {string | null} seat
 * @param {MoveParts} parts
 * @returns {NekoMove}
 */
export function written(seat, parts) {
  const { type, cell, chip, road, kind, marked, seats = [] } = parts;
  const mark = marked && (type === "cat" ? "red" : "yellow");
  const words = [seat, type, cell, chip, road, kind, mark, ...seats];
  return { ...parts, move: words.filter(Boolean).join(" ") };
}

/**
 * Everything that a player might try on a cell, legal or not, in the order of the picker. A chip that
 * has no business there comes once, so that the service can say why.
 * @param {NekoGame} game
 * @param {string} cell
 * @param {string[]} kinds
 */
export function candidates(game, cell, kinds) {
  const { road, cat } = contentOf(game, cell) ?? {};
  /** @param {string} type @param {string[]} order */
  const animals = (type, order) =>
    order.flatMap((kind) => [false, true].map((marked) => ({ type, kind, marked })));
  const turned = [...new Set([1, 2, 3].map((turns) => turnEnds(road ?? SHAPES[0], turns)))];
  /** @type {Record<string, MoveParts[]>} */
  const byType = {
    road: ROADS.map((each) => ({ type: "road", road: each })),
    cat: animals("cat", kinds),
    can: animals("can", [...new Set([cat?.kind ?? kinds[0], ...kinds])]),
    wizard: turned.map((each) => ({ type: "wizard", road: each })),
  };
  const likely = road ? [cat ? "can" : "cat", "wizard"] : ["road"];
  const others = Object.keys(byType).filter((type) => !likely.includes(type));
  return [...likely.flatMap((type) => byType[type]), ...others.map((type) => byType[type][0])].map(
    (parts) => written(game.turn, { ...parts, cell }),
  );
}

/**
 * @param {MoveParts} move
 * @param {HeldChip} held
 */
export function playsChip(move, { chip, road, kind }) {
  if (move.type !== chip) return false;
  if (road) return turnsOf(road).includes(move.road ?? "");
  return !kind || move.kind === kind;
}

/**
 * The likeliest try on a cell where nothing is legal, for the service to explain.
 * @param {NekoGame} game
 * @param {string} cell
 * @param {HeldChip} [held]
 */
export function likeliestTry(game, cell, held) {
  const base = contentOf(game, cell)?.base;
  if (base && !held) {
    const other = game.players.find(({ seat }) => seat !== base)?.seat ?? base;
    return written(game.turn, { type: "god", seats: [base, other] });
  }
  const tries = candidates(game, cell, game.kinds);
  const likeliest = tries.find(({ type }) => type === held?.chip) ?? tries[0];
  if (held) {
    const { road = likeliest.road, kind = likeliest.kind } = held;
    return written(game.turn, { ...likeliest, road, kind });
  }
  if (likeliest.type !== "road") return likeliest;
  // The road with the most ends that the box is known to hold fails only for the cell's sake.
  const known = legalMoves(game).flatMap(({ type, road }) => (type === "road" && road) || []);
  const road = known.sort((a, b) => b.length - a.length)[0] ?? "NESW";
  return written(game.turn, { type: "road", cell, road });
}

/**
 * The cells that a move is tapped on.
 * @param {MoveParts} move
 * @param {NekoGame} game
 */
export function cellsOf({ type, cell, seats }, game) {
  if (type !== "god") return cell ? [cell] : [];
  return game.players.flatMap(({ seat, base }) => (base && seats?.includes(seat) ? base : []));
}

/**
 * @param {Pick<NekoGame, "board">} game
 * @param {string | undefined} name
 */
export function contentOf({ board }, name) {
  return board.cells.find(({ cell }) => cell === name);
}

/**
 * The board with a chip on it that the service has yet to confirm.
 * @param {NekoGame["board"]} board
 * @param {MoveParts} move
 */
export function withChip(board, { type, cell, road, kind, marked = false }) {
  if (!cell || type === "can") return board;
  const before = contentOf({ board }, cell);
  const change = kind ? { cat: { kind, red: marked } } : { road };
  const others = board.cells.filter((each) => each !== before);
  return { ...board, cells: [...others, { ...before, cell, ...change }] };
}
