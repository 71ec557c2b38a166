// Finding games among many thousands.

import { pointName, pointOf } from "../board/position.ts";
import { NAMED_OPENINGS } from "../engine/options.ts";
import {
  deedsOf,
  type Game,
  isBlank,
  isPoint,
  type Outcome,
  opponentOf,
  outcomeOf,
} from "./game.ts";

/** A field that is missing or empty lets every game through. */
export interface Query {
  /** Words that must all be in the game's names or moves, in any case or width. */
  text?: string;
  opponent?: string;
  outcome?: Outcome | "";
  rule?: string;
  /** An opening rule, or the code of a named opening. */
  opening?: string;
  /** Both are included, in ms since 1970. */
  from?: number;
  to?: number;
}

const CODES = new Map(
  Object.entries(NAMED_OPENINGS).flatMap(([code, ways]) =>
    ways.map((moves): [string, string] => [moves, code]),
  ),
);

/** The code of the opening that its first three moves make, such as "D4". */
export function namedOpening({ start: { size, black, white, first }, actions }: Game) {
  if (black || white || first !== "black") return undefined;
  const shift = 7 - (size >> 1);
  const points = actions
    .slice(0, 8)
    .filter(isPoint)
    .slice(0, 3)
    .map((move) => pointOf(move, size));
  return CODES.get(points.map(([x, y]) => pointName(x + shift, y + shift, 15)).join(""));
}

const fold = (text: string) => text.normalize("NFKC").toLowerCase();

/** `wordsOf` gives what the list shows of a game, such as its opponent in the page's language. */
export function searchGames(
  games: readonly Game[],
  { text = "", opponent, outcome, rule, opening, from, to }: Query,
  wordsOf: (game: Game) => string = () => "",
): Game[] {
  const words = fold(text).split(/\s+/).filter(Boolean);
  const hasWords = (game: Game) => {
    const all = fold([...(game.names ?? []), deedsOf(game).join(""), wordsOf(game)].join(" "));
    return words.every((word) => all.includes(word));
  };
  return games.filter(
    (game) =>
      !isBlank(game) &&
      (!rule || game.start.rule === rule) &&
      (!opening || game.opening === opening || namedOpening(game) === opening) &&
      (!from || game.saved >= from) &&
      (!to || game.saved <= to) &&
      (!opponent || opponentOf(game) === opponent) &&
      (!outcome || outcomeOf(game) === outcome) &&
      (!words.length || hasWords(game)),
  );
}
