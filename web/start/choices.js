// What a set-up form's choices come to.

import { folded } from "../app/text.js";

/** @import { GameDescription } from "../api/schema.js" */
/** @import { Rules } from "./cover.js" */

/**
 * The headers for a new game: what was chosen, or else what the service suggests.
 * @param {Pick<GameDescription, "options">} description
 * @param {Rules} chosen
 * @returns {Rules} without those that a record need not state
 */
export function headersFor({ options }, chosen) {
  return Object.fromEntries(
    options.flatMap(({ name, standard, suggested }) => {
      const value = chosen[name] || suggested;
      return chosen[name] || value !== standard ? [[name, value]] : [];
    }),
  );
}

/**
 * A name that two seats have, in any spelling; null if there is none.
 * @param {string[]} names
 */
export function repeatedName(names) {
  const keys = names.map(folded);
  return names.find((_, at) => keys[at] && keys.lastIndexOf(keys[at]) > at)?.trim() ?? null;
}
