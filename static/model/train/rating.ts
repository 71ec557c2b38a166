// The player's game rating. Only results are stored, and Python works the rating out from them.

import { computed } from "@preact/signals";
import { LEVELS } from "../../engine/options.ts";
import type { Played } from "../../engine/requests/progress.js";
import { type Game, games, opponentOf, outcomeOf, ownSeat } from "../../storage/games.ts";
import { engine } from "../engine.ts";
import { log } from "./journal.ts";

/** The levels' gaps are measured on this board, and a smaller one is a different game. */
export const RATED_FROM_SIZE = 15;
const SCORES: Record<string, number> = { win: 1, draw: 0.5, loss: 0 };

const isLevel = (name: string) => LEVELS.some((level) => level === name);

const results = log<Played>(
  "training-games",
  ({ time, level, score }) =>
    Number.isFinite(time) && typeof level === "string" && [0, 0.5, 1].includes(score),
);

/** With their games' ids, the latest last. */
export const ratedResults = computed(() =>
  Object.entries(results.value)
    .filter(([, { level }]) => isLevel(level))
    .sort(([a, first], [b, second]) => first.time - second.time || (a < b ? -1 : 1)),
);

/** One person against a level, from an empty board of full size, with no help. */
export function canBeRated(game: Game): boolean {
  const { start, help } = game;
  const isFair = start.size >= RATED_FROM_SIZE && !start.black && !start.white && !help.length;
  return isFair && ownSeat(game) !== null && isLevel(opponentOf(game));
}

/** Keep the first result of each rated game for good, so that it outlives the game. */
export function countRated(...finished: Game[]): void {
  const known = results.value;
  const fresh = finished.filter(
    (game) => game.rated && game.result && !(game.id in known) && canBeRated(game),
  );
  const resultOf = (game: Game) => ({
    time: game.saved || Date.now(),
    level: opponentOf(game),
    score: SCORES[outcomeOf(game)],
  });
  results.add(Object.fromEntries(fresh.map((game) => [game.id, resultOf(game)])));
}

/** Every result, with those of saved games that ended without being counted. */
export function allResults(): Played[] {
  countRated(...games.all.value.filter((game) => game.rated));
  return ratedResults.value.map(([, result]) => result);
}

/** What this game did to the rating. Null if it did not count. */
export async function ratingChange(gameId: string) {
  const all = allResults();
  const place = ratedResults.value.findIndex(([id]) => id === gameId);
  if (place < 0) return null;
  const params = { games: all.slice(0, place + 1) };
  const { history, provisional } = await engine.request("progress.player", params);
  return { before: history[place], after: history[place + 1], provisional };
}
