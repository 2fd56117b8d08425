/** @typedef {import("../api/schema.js").TableDice} TableDice */

export {};
