// The page's one registry of games. A game's folder is reached only through its entry here.

import { nameSeats } from "../ui/seats.js";
import { doves } from "./doves/index.js";
import { neko } from "./neko/index.js";

/** @import { FunctionComponent } from "preact" */

/**
 * All that the rest of the page knows of a game. Every page loads it, so its components are lazy.
 * @typedef {object} GameEntry
 * @property {string} name as in the API and in addresses
 * @property {() => string} title
 * @property {(count: number) => string[]} seats for that many players
 * @property {import("../ui/seats.js").NamedSeats} namedSeats those that have a name, not a number
 * @property {boolean} chessClock whether the referee is offered one
 * @property {(move: any, game: any) => string} describe one of the game's own moves, in a sentence
 * @property {(game: any) => {seat: string | null, say: (name: string) => string}} setUp whose
 *   roll comes next, and the headline that asks for it
 * @property {(second: boolean) => string | null} thrower whose die comes next, where that matters
 * @property {(game: any) => string | null} outcome what decided a finished game, if not the points
 * @property {(ruling: "leave" | "end") => string} explain what that ruling does to a game
 * @property {Record<string, string[]>} routes screens of its own: each module with its addresses
 * @property {() => Promise<{cover: any}>} cover its part of the start page and of set-up
 * @property {() => Promise<{pieces: any}>} photo its pieces, for the camera
 * @property {FunctionComponent<any>} Play the table screen: `{table}`
 * @property {FunctionComponent<any>} Score the board that is scored or played on from: `{params, gameChoice}`
 * @property {() => Promise<{editing: import("../editor/draft.js").Editing<any>}>} editing what
 *   Correct and "We missed some moves" need
 * @property {FunctionComponent<any>} Board a state's board, to look at: `{game, turns?}`
 * @property {FunctionComponent<any>} Holding what shows beside a name in the standings: `{player}`
 * @property {FunctionComponent<any>} Emblem one piece that stands for the game: `{winner?}`
 * @property {() => Promise<Glance>} glance the last three, for code that must draw at once
 */

/** @typedef {Record<"Board" | "Holding" | "Emblem", FunctionComponent<any>>} Glance */

/** @type {GameEntry[]} */
export const GAMES = [neko, doves];

for (const { namedSeats } of GAMES) nameSeats(namedSeats);

/** @param {string | {game: string}} game a name, or a state or summary */
export function gameOf(game) {
  const wanted = typeof game === "string" ? game : game.game;
  const entry = GAMES.find(({ name }) => name === wanted);
  if (!entry) throw new Error(`No such game: ${wanted}`);
  return entry;
}
