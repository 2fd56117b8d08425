/**
 * The paths to the sweets, for the board to draw.
 * @param {import("../../api/schema.js").NekoGame} game
 * @param {string | null} [only] one seat's
 */
export function pathsOf(game, only) {
  return game.players
    .filter(({ seat }) => !only || seat === only)
    .flatMap(({ seat, paths }) => paths.map((cells) => ({ seat, cells })));
}
