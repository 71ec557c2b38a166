// Types of the Analyse tab.

/** @import {BoardState} from "../board/board.js" */
/** @import {App, Colour, Position, Stone} from "../ui/types.js" */

/**
 * @typedef {object} NodeData A node as the engine writes it. Unknown keys are carried along.
 * @property {number | null} [parent]
 * @property {string} [move] a point, or "pass"
 * @property {Colour} [colour]
 * @property {string} [black] set-up stones, as are `white` and `empty`
 * @property {string} [white]
 * @property {string} [empty]
 * @property {string} [comment]
 * @property {Record<string, string[]>} [properties] other SGF properties
 */

/** @typedef {{version: number, size: number, rule: string, nodes: NodeData[]}} GameRecord */

/**
 * @typedef {object} Facts What the engine says about the position at a node.
 * @property {Stone[]} stones
 * @property {Colour} to_move
 * @property {Colour | null} winner
 * @property {boolean} over
 * @property {string[]} winning_line
 * @property {Record<string, string>} forbidden
 * @property {Position} position
 */

/** @typedef {{black_win_rate: number, proved: boolean}} Value */

/**
 * @typedef {object} MoveReview
 * @property {number} number
 * @property {Colour} colour
 * @property {string} move
 * @property {Value} before
 * @property {Value} after
 * @property {"mistake" | "missed_win" | "losing" | null} verdict
 * @property {string[]} better
 */

/** @typedef {{colour: Colour, number: number, line: string[], best_play: boolean, earlier: number | null}} Loss */

/** @typedef {{moves: MoveReview[], loss: Loss | null, complete?: boolean}} Review */

/** @typedef {Partial<BoardState>} Scene */

/**
 * @typedef {object} Mode One use of the board, with its panel.
 * @property {HTMLElement} element
 * @property {import("./finding.js").Finding} [finding]
 * @property {() => Scene} scene what the board shows
 * @property {(point: string) => unknown} onPoint
 * @property {() => void} refresh bring the panel, and any search, up to date
 * @property {() => void} leave
 */

/**
 * @typedef {object} Desk What the parts of the tab share.
 * @property {App} app
 * @property {import("./study.js").Study} study
 * @property {import("./tasks.js").Tasks} tasks
 * @property {HTMLElement} board
 * @property {() => string | null} hovered the point under the pointer
 * @property {() => void} draw redraw the board
 * @property {() => void} refresh redraw everything
 * @property {(mode: string) => void} enter
 */

export {};
