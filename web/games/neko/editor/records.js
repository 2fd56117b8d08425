// A copied board as a record.

import { recordHeaders } from "../../../api/tables.js";
import { allItems, finalItems } from "./items.js";

/** @import { NekoPosition } from "./position.js" */
/** @typedef {{names: string[], rules: Record<string, string>, box: string}} Group `box` is its headers */

/** These say how a game began, and a board that lies there is past all that. */
export const OF_THE_START = ["discarded", "chips", "sweets", "sweet-count", "without"];

/**
 * @param {Group} group
 * @param {Record<string, string>} headers
 */
function recordOf({ names, rules, box }, headers) {
  const kept = Object.entries(rules).filter(([name]) => !OF_THE_START.includes(name));
  const players = names.map((name) => JSON.stringify(name.trim())).join(", ");
  return recordHeaders("neko", [], { players, ...Object.fromEntries(kept), ...headers }) + box;
}

/** @param {Group} group @param {NekoPosition} position */
export const finishedRecord = (group, position) =>
  `${recordOf(group, { position: finalItems(position).join("; ") })}\nend\n`;

/** @param {Group} group @param {NekoPosition} position @param {boolean} [counted] */
export const playingRecord = (group, position, counted = position.deck !== null) =>
  recordOf(group, {
    without: group.rules.without ?? "",
    discarded: counted ? "" : "unknown",
    position: allItems(position).join("; "),
  });
