// Whether two records are stages of one game, and which of them has come further.

import { deedsOf, type Game } from "./game.ts";

/**
 * What a game's id shares with its copies. A restore marks a copy with "~…". Backups of version 1
 * may have copies with "-…" after an id of two parts.
 */
export const familyOf = (id: string) =>
  id.replace(/~.*/, "").replace(/^([0-9a-z]{8}-[0-9a-z]{1,7})-.*/, "$1");

/** All that was done, with what Redo would bring back. A stage's line starts a later stage's. */
export const lineOf = (game: Game) =>
  [...deedsOf(game), ...(game.tries.length ? [] : game.undone)].map((deed) => `${deed} `).join("");

const startOf = ({ start: { size, rule, black, white, first }, opening }: Game) =>
  [size, rule, black, white, first, opening].join();

const hasLeft = (game: Game, stage: Game) =>
  !stage.result && game.abandoned?.some((line) => line.startsWith(lineOf(stage)));

/** Null when they went different ways. `ours` when there is nothing between them. */
export function laterStage(ours: Game, theirs: Game): Game | null {
  if (startOf(ours) !== startOf(theirs)) return null;
  const [ourLine, theirLine] = [lineOf(ours), lineOf(theirs)];
  if (ourLine === theirLine) return theirs.result && !ours.result ? theirs : ours;
  if (ourLine.startsWith(theirLine) || hasLeft(ours, theirs)) return ours;
  return theirLine.startsWith(ourLine) || hasLeft(theirs, ours) ? theirs : null;
}
