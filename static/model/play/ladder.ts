// The twelve levels as a ladder. All of it is worked out from the saved games.

import { computed } from "@preact/signals";
import { isOneOf, LEVELS, type Level } from "../../engine/options.ts";
import { type Game, games, opponentOf, outcomeOf, ownSeat } from "../../storage/games.ts";

export const STARS = ["win", "white", "alone"] as const;
export type Star = (typeof STARS)[number];

export interface Rung {
  level: Level;
  win: number;
  draw: number;
  loss: number;
  stars: Set<Star>;
}

/** Null unless one person played a whole game against one level. */
export function levelOf(game: Game): Level | null {
  const level = opponentOf(game);
  const isWhole = !game.help.some((kind) => kind === "position" || kind === "opponent");
  return isOneOf(LEVELS, level) && isWhole ? level : null;
}

function starsOf(game: Game): Star[] {
  if (outcomeOf(game) !== "win" || !levelOf(game)) return [];
  const earned = {
    win: true,
    white: game.colours[ownSeat(game) ?? 0] === "white",
    alone: !game.help.length,
  };
  return STARS.filter((star) => earned[star]);
}

export const ladder = computed(() => {
  const rungs = LEVELS.map(
    (level): Rung => ({ level, win: 0, draw: 0, loss: 0, stars: new Set() }),
  );
  for (const game of games.all.value) {
    const [level, outcome] = [levelOf(game), outcomeOf(game)];
    if (!level || !(outcome === "win" || outcome === "draw" || outcome === "loss")) continue;
    const rung = rungs[LEVELS.indexOf(level)];
    rung[outcome]++;
    for (const star of starsOf(game)) rung.stars.add(star);
  }
  return rungs;
});

/** Those that no earlier game at its level had earned. */
export function newStars(game: Game): Star[] {
  const earned = starsOf(game);
  const isEarlier = (other: Game) =>
    other.saved < game.saved && opponentOf(other) === opponentOf(game);
  const had = new Set(earned.length ? games.all.value.filter(isEarlier).flatMap(starsOf) : []);
  return earned.filter((star) => !had.has(star));
}

/** After a win against a level below the last. */
export function nextLevel(game: Game): Level | undefined {
  const level = opponentOf(game);
  return outcomeOf(game) === "win" && isOneOf(LEVELS, level)
    ? LEVELS[LEVELS.indexOf(level) + 1]
    : undefined;
}
