import { h } from "preact";
import { loadArea } from "../app/areas.js";
import { gameOf } from "../games/index.js";
import { useLoad } from "../ui/hooks.js";

/**
 * What a game tells the camera's screens, from its `photo.js`. Pieces go by their lesson's names.
 * @typedef {object} Pieces
 * @property {boolean} board false if they lie on a bare table
 * @property {import("preact").FunctionComponent<{name: string}>} Piece our drawing of one
 * @property {(name: string) => string} label
 * @property {import("preact").FunctionComponent<{onPlan: (plan: Plan) => void}>} PlanForm
 *   finds out what the box holds; it may give the plan at once
 */

/**
 * What to photograph to teach one box.
 * @typedef {object} Plan
 * @property {string} box its profile's name, or ""
 * @property {number} rows
 * @property {number} columns
 * @property {Record<string, string>[]} layouts for each photo, the piece on each cell
 * @property {(pin: string) => Promise<unknown>} [saveProfile]
 */

/**
 * @param {string} game
 * @returns {Pieces | null} null until they are loaded
 */
export function usePieces(game) {
  const load = () => Promise.all([gameOf(game).photo(), loadArea(`games/${game}`)]);
  return useLoad(load, [game]).data?.[0].pieces ?? null;
}

/**
 * @param {string} path
 * @param {{game: string, box: string} & Record<string, string>} query
 */
export function forLesson(path, query) {
  return `${path}?${new URLSearchParams(query)}`;
}

/** @param {{pieces: Pieces, name: string, pressed: boolean, onClick: () => void}} props */
export function PieceButton({ pieces, name, pressed, onClick }) {
  const label = pieces.label(name);
  const named = { "aria-label": label, title: label, "aria-pressed": pressed, "data-piece": name };
  return h(
    "button",
    { type: "button", class: "camera-piece", ...named, onClick },
    h(pieces.Piece, { name }),
  );
}
