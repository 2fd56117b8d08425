/** @typedef {import("./schema.js").Game} Game */
/** @typedef {import("./schema.js").TableState} TableState */
/** @typedef {{players: {seat: string, name: string, score: number | null, winner: boolean}[]}} Summary */

export {};
