// A study is stored as three entries: its content, which is read when it is opened; a small label,
// which is all that a list needs; and an index of its notes, if it has any.

import type { Position } from "../board/types.ts";
import type { Review as Judged, Reading } from "../engine/requests/review.js";
import type { GameRecord } from "../engine/requests/tree.js";

export const CONTENT = "analysis:";
export const LABEL = "analysis-label:";
export const NOTES = "analysis-notes:";

export interface Label {
  id: string;
  /** Changes whenever the content does. */
  revision: string;
  /** When it was last open, in ms since 1970. */
  time: number;
  /** The players, the game's name or the file's. It may be empty. */
  title: string;
  /** Whether it holds work that exists nowhere else. */
  edited: boolean;
  reviewed?: boolean;
  fromPlay: boolean;
  /** The SGF of the game in Play that it was made from. */
  source?: string;
  /** How it came from another study. */
  copy?: "restored" | "turned" | "rule" | "tab";
  /** In the main line. */
  moves: number;
  /** Its first few, to tell studies apart. */
  line?: string;
  /** Which of the records is open. */
  game: number;
  /** Which child to take at each step, from the root to the node on the board. */
  route: number[];
  /** On the board. */
  position: Position;
}

/** What a review was judged from, as "review.judge" takes it. */
export interface Evidence {
  readings: Record<string, Reading>;
  looks: Record<string, Reading[]>;
}

export type Review = Judged & { complete?: boolean; evidence?: Evidence };

export interface Study {
  records: GameRecord[];
  /** Each is of one game's line, which ends where `route` leads. */
  reviews: (Review & { game: number; route: number[] })[];
}

export const isLabel = (label: Label) =>
  typeof label.id === "string" &&
  typeof label.title === "string" &&
  [label.time, label.game, label.moves].every(Number.isFinite) &&
  Array.isArray(label.route) &&
  typeof label.position.moves === "string";

export const isStudy = ({ records, reviews }: Study) =>
  records.length > 0 &&
  records.every(({ nodes }) => nodes.length > 0 && nodes.every(Boolean)) &&
  reviews.every(
    ({ route, moves }) =>
      Array.isArray(route) &&
      moves.every((move) => move.before && move.after && Array.isArray(move.better)),
  );

/** For content whose label is lost. */
export function labelFor({ records: [{ size, rule }], reviews }: Study): Label {
  const position: Position = { size, rule, moves: "", black: "", white: "", first: "black" };
  const place = { moves: 0, game: 0, route: [], position };
  const marks = { edited: true, reviewed: reviews.length > 0, fromPlay: false };
  return { id: "", revision: "", time: Date.now(), title: "", ...marks, ...place };
}
