// Types shared by the views. Points travel as names, such as "h8".

/** @typedef {"black" | "white"} Colour */

/**
 * @typedef {object} Position
 * @property {number} size
 * @property {string} rule
 * @property {string} moves such as "h8i9"
 * @property {string} black set-up stones
 * @property {string} white set-up stones
 * @property {Colour} first who moves first after the set-up
 */

/**
 * @typedef {object} Estimate A value, seen by the side that moves.
 * @property {number | null} win_rate
 * @property {number | null} [proven] N: wins with its Nth stone; -N: the opponent does
 * @property {boolean} [at_most] the win rate is only an upper bound
 */

/** @typedef {Estimate & {move: string, visits: number, line?: string[]}} Candidate */

/**
 * @typedef {object} Report The state of a search.
 * @property {Colour} side
 * @property {string} move
 * @property {number | null} win_rate
 * @property {number | null} proven
 * @property {string[]} line
 * @property {number} depth
 * @property {number} nodes
 * @property {number} seconds
 * @property {Candidate[]} candidates best first
 */

/** @typedef {{point: string, colour: Colour, number?: number}} Stone */

/**
 * @typedef {object} Mark
 * @property {string} point
 * @property {"cross" | "ring" | "square" | "triangle" | "dot" | "label"} shape
 * @property {"danger" | "good" | "info"} [tone]
 * @property {string} [text] what a label shows
 * @property {string} [description] what a screen reader says
 */

/** @typedef {Record<string, string | number>} Params */

/** @typedef {{show(arg?: any): void, hide(): void}} View */

/** @typedef {import("./app.js").App} App */

export {};
