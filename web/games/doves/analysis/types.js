// What /api/analysis sends. docs/openapi/analysis.yaml describes the routes.

/** @import { DovesGame } from "../../../api/types.js" */

/**
 * For the player to move. With "unknown", `plies` is how far the search got.
 * @typedef {{outcome: "win" | "loss" | "unknown", plies: number}} Value
 */

/**
 * `value` and `best` are null when nobody is to move.
 * @typedef {{game: DovesGame, value: Value | null, best: string | null}} Solved
 */

/** @typedef {Solved & {line: {move: string, game: DovesGame}[]}} Analysis */

/** @typedef {Solved & {number: number, move: string | null, mark: string | null}} ReviewStep */

/** @typedef {{depth: number, turningPoint: number | null, steps: ReviewStep[]}} Review */

export {};
