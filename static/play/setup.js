// The choices of the new-game sheet, which are remembered for the next game.

import { emptyPosition, sideToMove } from "../board/position.js";
import { isComputer, newMatch, randomNumber } from "./match.js";
import { RULES, SIZES } from "./options.js";

/** @import {Store} from "../storage/store.js" */
/** @import {Position} from "../ui/types.js" */
/** @import {Computer, Match} from "./match.js" */

/**
 * @typedef {object} Setup
 * @property {string} players "computer", "humans" or "computers"
 * @property {Computer[]} computers the first is a human's opponent
 * @property {string} colour "black", "white" or "random"; in Swap2, Black places first
 * @property {string} rule
 * @property {number} size
 * @property {boolean} swap2
 */

export const MODES = ["computer", "humans", "computers"];
export const COLOURS = ["black", "white", "random"];

/** @type {Setup} */
const FIRST_VISIT = {
  players: "computer",
  computers: [{ algorithm: "level-5" }, { algorithm: "level-5" }],
  colour: "black",
  rule: "freestyle",
  size: 15,
  swap2: false,
};

/** @param {any} data */
const isSetup = (data) =>
  MODES.includes(data.players) &&
  COLOURS.includes(data.colour) &&
  RULES.includes(data.rule) &&
  SIZES.includes(data.size) &&
  data.computers.length === 2 &&
  data.computers.every(isComputer);

/** @type {(store: Store) => Setup} */
export const readSetup = (store) => store.read("setup", isSetup) ?? structuredClone(FIRST_VISIT);

/** @type {(store: Store, setup: Setup) => boolean} */
export const writeSetup = (store, setup) => store.write("setup", setup);

/** @param {Setup} setup */
export function matchFromSetup({ players, computers, colour, rule, size, swap2 }) {
  const humanFirst = colour === "random" ? randomNumber() % 2 === 0 : colour === "black";
  const against = humanFirst ? [null, computers[0]] : [computers[0], null];
  const seats = { humans: [null, null], computers }[players] ?? against;
  return newMatch(emptyPosition(size, rule), seats, swap2);
}

/**
 * A game against the computer from this position. The human has the move, so that nothing
 * changes before they have seen it.
 * @param {Position} position
 * @param {Computer} computer
 * @returns {Match}
 */
export function matchFromPosition(position, computer) {
  return newMatch(position, sideToMove(position) === "black" ? [null, computer] : [computer, null]);
}
