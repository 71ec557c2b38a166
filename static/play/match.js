// A game as the page keeps it: who plays, and what they have done so far.

import { other, pointOf, sideToMove, splitMoves, stonesOf } from "../board/position.js";
import { ALGORITHMS, LEVELS, RULES, SIZES } from "./options.js";

/** @import {Colour, Position} from "../ui/types.js" */

/** @typedef {{algorithm: string, time?: number}} Computer A level has no time. */
/** @typedef {Computer | null} Player Null is a human. */

/**
 * An action is a point, a Swap2 choice ("take-black", "take-white", "place-two") or a resignation
 * ("black-resigns", "white-resigns"). Undo and redo treat them all alike.
 * @typedef {object} Match
 * @property {string} id
 * @property {Omit<Position, "moves">} start
 * @property {boolean} swap2
 * @property {Player[]} players Black then White, unless Swap2 swaps them
 * @property {string[]} actions
 * @property {string[]} undone actions that redo brings back, in order
 * @property {Colour | "draw" | null} result
 * @property {number} seed
 * @property {number} saved when, in ms since 1970; 0 if never
 */

/**
 * @typedef {object} Turn
 * @property {"move" | "place" | "choose"} kind the last two belong to Swap2
 * @property {number} seat an index into `players`
 */

const OTHER_ACTIONS = ["take-black", "take-white", "place-two", "black-resigns", "white-resigns"];

/** @param {string} action */
export const isPoint = (action) => /^[a-z][1-9]\d?$/.test(action);

export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const newId = () => `${Date.now().toString(36)}-${randomNumber().toString(36)}`;

/**
 * @param {Position} position
 * @param {Player[]} players
 * @returns {Match}
 */
export function newMatch({ moves, ...start }, players, swap2 = false) {
  const actions = splitMoves(moves);
  return {
    id: newId(),
    start,
    swap2,
    players,
    actions,
    undone: [],
    result: null,
    seed: randomNumber(),
    saved: 0,
  };
}

/**
 * @param {Match} match
 * @returns {Position}
 */
export const positionOf = ({ start, actions }) => ({
  ...start,
  moves: actions.filter(isPoint).join(""),
});

/**
 * @param {Match} match
 * @param {Colour} colour
 */
export function seatOf({ actions }, colour) {
  // The second player chooses, unless "place-two" hands the choice to the first.
  const swapped = actions.includes(actions.includes("place-two") ? "take-white" : "take-black");
  return (swapped ? other(colour) : colour) === "black" ? 0 : 1;
}

/**
 * @param {Match} match
 * @returns {Turn}
 */
export function turnOf(match) {
  const { actions } = match;
  if (!match.swap2 || actions.some((action) => action.startsWith("take-"))) {
    return { kind: "move", seat: seatOf(match, sideToMove(positionOf(match))) };
  }
  const stones = actions.filter(isPoint).length;
  if (actions.includes("place-two"))
    return stones < 5 ? { kind: "place", seat: 1 } : { kind: "choose", seat: 0 };
  return stones < 3 ? { kind: "place", seat: 0 } : { kind: "choose", seat: 1 };
}

/** @param {Match} match */
export const computerToAct = (match) => match.players[turnOf(match).seat];

/** @param {Match} match */
export const hasHuman = (match) => match.players.includes(null);

/**
 * @param {Match} match
 * @returns {Colour | null}
 */
export function resignerOf({ actions }) {
  if (actions.includes("black-resigns")) return "black";
  return actions.includes("white-resigns") ? "white" : null;
}

/**
 * How many actions are left after one undo (-1) or redo (1), or null if there is none to make.
 * The computer's replies go along with the human's move.
 * @param {Match} match
 * @param {1 | -1} step
 */
export function historyStop(match, step) {
  const all = [...match.actions, ...match.undone];
  for (let count = match.actions.length + step; count >= 0 && count <= all.length; count += step) {
    const then = { ...match, actions: all.slice(0, count) };
    const unresigns = step < 0 && all[count].endsWith("-resigns");
    if (count === all.length || unresigns || !hasHuman(match) || !computerToAct(then)) return count;
  }
  return null;
}

/**
 * Whether a position from outside is tidy enough to draw before the engine has judged it.
 * @param {Position} position
 */
export function isDrawable(position) {
  const { size, rule, first, moves, black, white } = position;
  const lists = [moves, black, white];
  return (
    SIZES.includes(size) &&
    RULES.includes(rule) &&
    ["black", "white"].includes(first) &&
    lists.every((list) => typeof list === "string" && /^([a-z][1-9]\d?)*$/.test(list)) &&
    stonesOf(position).every(({ point }) =>
      pointOf(point, size).every((at) => at >= 0 && at < size),
    )
  );
}

/** @param {any} player */
export function isComputer(player) {
  if (LEVELS.includes(player?.algorithm)) return player.time === undefined;
  return ALGORITHMS.includes(player?.algorithm) && Number.isFinite(player.time) && player.time > 0;
}

/**
 * Whether stored data is a match. It may throw on data of the wrong shape.
 * @param {any} data
 */
export function isMatch(data) {
  /** @type {(action: any) => boolean} */
  const isAction = (action) =>
    typeof action === "string" && (isPoint(action) || OTHER_ACTIONS.includes(action));
  return (
    typeof data.id === "string" &&
    [data.seed, data.saved].every(Number.isSafeInteger) &&
    !Number.isNaN(new Date(data.saved).getTime()) &&
    [null, "black", "white", "draw"].includes(data.result) &&
    data.players.length === 2 &&
    data.players.every((/** @type {any} */ player) => player === null || isComputer(player)) &&
    data.actions.every(isAction) &&
    data.undone.every(isAction) &&
    isDrawable(positionOf(data))
  );
}
