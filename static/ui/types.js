// Types shared by the views. Points travel as names, such as "h8".

/** @typedef {import("../engine/requests/play.js").Colour} Colour */
/** @typedef {import("../engine/requests/play.js").Position} CheckedPosition */
/** @typedef {Omit<CheckedPosition, "rule"> & {rule: string}} Position A link may name any rule. */
/** @typedef {import("../engine/requests/play.js").Candidate} Candidate */
/** @typedef {import("../engine/requests/play.js").Report} Report */

/**
 * @typedef {object} Estimate A value, seen by the side that moves.
 * @property {number | null} win_rate
 * @property {number | null} [proven] N: wins with its Nth stone; -N: the opponent does
 * @property {boolean} [at_most] the win rate is only an upper bound
 */

/** @typedef {import("../board/types.js").Stone} Stone */
/** @typedef {import("../board/types.js").Mark} Mark */

/** @typedef {Record<string, string | number>} Params */

/** @typedef {{show(arg?: any): void, hide(): void}} View */

/** @typedef {import("./app.js").App} App */

export {};
