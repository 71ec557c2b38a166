// A game as the page keeps it: who plays, and what they have done. What that amounts to, such as
// whose turn it is or who has won, only Python says.

import type { Colour, Position } from "../board/types.ts";

export interface Computer {
  algorithm: string;
  /** Seconds a move. A level has none. */
  time?: number;
  /** The level that this searcher stands in for. */
  level?: string;
}

/** Null is a person. */
export type Player = Computer | null;

/** In seconds. */
export interface Clock {
  base: number;
  increment: number;
}

/** The other end of a game that travels by link. */
export interface Friend {
  /** The same at both ends. */
  key: string;
  /** This end's. */
  seat: number;
  /** How many actions the friend is known to have seen. */
  received: number;
  /** How many there were when a link was last sent. */
  sent?: number;
}

export interface Game {
  id: string;
  start: Omit<Position, "moves">;
  /** The opening rule. */
  opening: string;
  clock: Clock | null;
  /** By seat. */
  players: Player[];
  names?: (string | null)[];
  friend: Friend | null;
  rated: boolean;
  /** As Python's match takes them. Those that are points are the moves. */
  actions: string[];
  /** What Redo brings back, in order. */
  undone: string[];
  /** The last few lines that were taken back for good, by which a backup's older stage is known. */
  abandoned?: string[];
  /** With a clock, the seconds of each action and then of each undone one. */
  times: number[];
  /** What a person did that is not yet judged. */
  tries: { action: string; seconds: number }[];
  /** When the running clock started, in ms since 1970. */
  since: number | null;
  /** The same, for the turn that Redo leads back to. */
  resumes?: number | null;
  /** The kinds of help that were used. */
  help: string[];
  seed: number;
  /** When, in ms since 1970. 0 if never. */
  saved: number;

  // Python's last word on the game, kept to show it before the engine has loaded.
  /** To act. Null if unknown. */
  seat: number | null;
  /** By seat. */
  colours: Colour[];
  /** Seconds on the clocks, by seat. */
  left: (number | null)[];
  result: Colour | "draw" | null;
}

/** "black" and "white" are for games that have no one seat of the visitor's. */
export type Outcome = "win" | "loss" | "draw" | Colour | "unfinished";

export const deedsOf = ({ actions, tries }: Game) => [
  ...actions,
  ...tries.map(({ action }) => action),
];

export const isPoint = (action: string) => /^[a-z][1-9]\d?$/.test(action);

/** The start and the moves. It cannot hold a pass. */
export const positionOf = (game: Game): Position => ({
  ...game.start,
  moves: deedsOf(game).filter(isPoint).join(""),
});

/** As the worker's requests take it. */
export const recordOf = ({ start, opening, actions, clock, times }: Game) => ({
  start,
  opening,
  actions,
  times,
  ...(clock && { clock }),
});

/** The seats of the people at this screen. */
export const seatsHere = ({ players, friend }: Game) =>
  friend ? [friend.seat] : [0, 1].filter((seat) => !players[seat]);

export const isBlank = ({ actions, undone, tries, start }: Game) =>
  !actions.length && !undone.length && !tries.length && !start.black && !start.white;

/** Null when both seats are people at this screen, or neither is. */
export function ownSeat({ players, friend }: Game): 0 | 1 | null {
  if (friend) return friend.seat ? 1 : 0;
  if (!players[0] === !players[1]) return null;
  return players[0] ? 1 : 0;
}

/** An algorithm such as "level-5", or "friend", "humans" or "computers". */
export function opponentOf({ players: [first, second], friend }: Game): string {
  if (friend) return "friend";
  if (first && second) return "computers";
  return (first ?? second)?.algorithm ?? "humans";
}

export function outcomeOf(game: Game): Outcome {
  const seat = ownSeat(game);
  if (!game.result) return "unfinished";
  if (game.result === "draw" || seat === null) return game.result;
  return game.result === game.colours[seat] ? "win" : "loss";
}

const isText = (data: unknown) => typeof data === "string";
const isColour = (data: unknown) => data === "black" || data === "white";

/** Whether stored data has the form of a game. Whether its moves are legal is for Python to say. */
export function isGame(game: Game): boolean {
  const { start, clock, players, colours, result } = game;
  const words = [...deedsOf(game), ...game.undone, ...game.help, ...(game.abandoned ?? [])];
  const points = words.concat(`${start.black}${start.white}`.split(/(?=[a-z])/));
  const isOffBoard = (word: string) =>
    /^[a-z]\d+$/.test(word) &&
    Math.max(word.charCodeAt(0) - 96, Number(word.slice(1)) || Infinity) > start.size;
  return (
    [game.id, game.opening, start.rule, start.black, start.white, ...words].every(isText) &&
    [game.actions, game.undone, game.help].every(Array.isArray) &&
    [game.seed, game.saved, start.size].every(Number.isSafeInteger) &&
    !Number.isNaN(new Date(game.saved).getTime()) &&
    start.size >= 5 &&
    start.size <= 26 &&
    [start.first, ...colours].every(isColour) &&
    (result === null || result === "draw" || isColour(result)) &&
    (clock === null || (clock.base > 0 && clock.increment >= 0)) &&
    [players, colours, game.left].every((pair) => pair.length === 2) &&
    players.every((player) => player === null || isText(player.algorithm)) &&
    (game.names ?? []).every((name) => name === null || isText(name)) &&
    game.times.every(Number.isFinite) &&
    !points.some(isOffBoard)
  );
}
