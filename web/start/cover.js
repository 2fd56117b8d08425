import { get } from "../api/client.js";
import { loadArea } from "../app/areas.js";
import { gameOf } from "../games/index.js";

/** @import { GameDescription } from "../api/schema.js" */
/** @typedef {Record<string, string>} Rules headers of a record; an empty one is as suggested */
/** @typedef {{label: string, icon: import("../ui/icons.js").IconName, href: string}} Link */

/**
 * A game's part of the start page and of set-up. Its sentences are in `lang/NAME-learn`.
 * @typedef {object} Cover
 * @property {import("preact").FunctionComponent} Scene
 * @property {() => Link[]} links beside Play, Learn and Score
 * @property {string} [profiles] the address of its box profiles, if it has any
 * @property {string[]} [strengths] of its practice opponent, who takes the last seat
 * @property {(rules: Rules, box: unknown) => Rules | null} [implied] headers that follow from the others
 */

/** @type {GameDescription[] | null} */
let descriptions = null;

/**
 * @param {string} game
 * @returns {Promise<Cover>}
 */
export async function loadCover(game) {
  // A failed import is final, so the files that can be retried go first.
  await loadArea(`games/${game}/learn`);
  return (await gameOf(game).cover()).cover;
}

/**
 * A game's cover, and what the service says of its seats, options and scoring.
 * @param {string} game
 */
export async function loadGame(game) {
  descriptions ??= /** @type {GameDescription[]} */ ((await get("/api/games")).games);
  const description = /** @type {GameDescription} */ (
    descriptions.find(({ name }) => name === game)
  );
  return { description, cover: await loadCover(game) };
}
