// Types that the models and views share. Points travel as names, such as "h8".

export type { BoardState, Colour, Mark, Outline, Position, Stone } from "../board/types.ts";
export type { Candidate, Report, Rule } from "../engine/requests/play.js";

/** A value, seen by the side that moves. */
export type Estimate = {
  win_rate: number | null;
  /** N: wins with its Nth stone; -N: the opponent does. */
  proven?: number | null;
  /** The win rate is only an upper bound. */
  at_most?: boolean;
};
